#pragma once

#include "screen/launch.hpp"
#include "screen/widgets/game_title.hpp"

namespace rally86 {

/// Chunks' title screen, with the top ten and a scrolling line.
class ChunksTitle final : public GameTitle {
public:
    ChunksTitle(Context& context, Launch launch)
        : GameTitle(context, "chunks"), launch_(std::move(launch)) {}

    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"chunks"}; }

private:
    MenuItems items() override;
    RecordTable table() const override;
    void start(Seed board_number);
    void ask_for_board();

    /// Its `at_once` is cleared once the game has started.
    Launch launch_;
    std::size_t ticks_ = 0;
};

} // namespace rally86
