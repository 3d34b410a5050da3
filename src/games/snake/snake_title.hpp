#pragma once

#include "games/snake/snake_options.hpp"
#include "screen/launch.hpp"
#include "screen/widgets/game_title.hpp"

namespace rally86 {

/// Snake's options and records.
class SnakeTitle final : public GameTitle {
public:
    SnakeTitle(Context& context, Launch launch);

    void update(const Input& input) override;
    std::optional<Help> help() const override { return Help{"snake"}; }

private:
    MenuItems items() override;
    RecordTable table() const override { return options_.table(); }
    void start(SnakeOptions options, Seed seed);

    SnakeOptions options_;
    SnakeOptions saved_;
    /// Its `at_once` is cleared once the game has started.
    Launch launch_;
};

} // namespace rally86
