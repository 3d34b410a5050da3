#pragma once

#include "input/gamepad.hpp"

#include <span>

namespace rally86 {

/// Gives a gamepad's raw controls their positions, for a platform that has no SDL to do it.
class GamepadWiring {
public:
    /// Takes the fields of an SDL mapping, such as "a:b0,dpup:-a7,leftx:a0,". It knows the buttons
    /// and axes that `GamepadQuiz` writes, and skips any other field.
    explicit GamepadWiring(std::string_view fields);

    /// The position of each raw button, for a `GamepadModel`.
    std::array<Key, gamepad_buttons> positions() const;
    /// `buttons` are the numbers of those that are pressed, and each axis runs from -1 to 1.
    GamepadState state_of(std::span<const int> buttons, std::span<const double> axes) const;

private:
    std::vector<std::pair<RawControl, Key>> controls_;
    /// The left stick is the first two axes.
    bool has_stick_ = false;
};

} // namespace rally86
