#pragma once

#include "core/ticks.hpp"
#include "ui/input.hpp"

namespace rally86 {

/// Follows the keyboard and the gamepads, and makes each tick's `Input` from their signals.
/// It repeats a held key itself, so that a D-pad repeats just as an arrow key does.
class Devices {
public:
    Input& read(const Signals& signals, int dead_zone);
    const Hardware& hardware() const { return hardware_; }

private:
    void take(const KeySignal& signal);
    void take(const TextSignal& signal);
    void take(const MouseSignal& signal) { input_.mouse.push_back(signal); }
    void take(const GamepadSignal& signal);
    void take(const FocusSignal& signal);
    void take(const LayoutSignal& signal) { hardware_.layout = signal.layout; }
    void set(Key key, GamepadId gamepad, bool down);
    void repeat();

    struct Gamepad {
        bool connected = false;
        Point stick_step;
    };

    Input input_;
    Hardware hardware_;
    std::array<Gamepad, most_gamepads> gamepads_;
    int dead_zone_ = 0;
    bool focused_ = true;
    /// The last key to go down, while it is held.
    std::optional<Press> repeating_;
    Ticks until_repeat_ = 0;
};

} // namespace rally86
