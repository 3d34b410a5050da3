#pragma once

#include "input/gamepad_quiz.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// Shows a gamepad, asks for each of its buttons in turn, and saves the mapping.
class GamepadSetupScreen final : public Screen {
public:
    /// Without a gamepad, it takes the first on which a button is pressed.
    explicit GamepadSetupScreen(Context& context, std::optional<GamepadId> gamepad = {});

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"controls"}; }

private:
    static constexpr Ticks time_limit = 15 * ticks_per_second;

    void finish();
    void draw_gamepad(Canvas& canvas) const;

    std::optional<GamepadId> gamepad_;
    std::optional<GamepadQuiz> quiz_;
    /// The screen closes when this runs out, since a gamepad that is not set up cannot go back.
    Ticks time_left_ = time_limit;
};

} // namespace rally86
