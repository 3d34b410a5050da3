#pragma once

#include "core/ticks.hpp"
#include "input/input.hpp"
#include "input/stick.hpp"

namespace rally86 {

struct DeviceOptions {
    int dead_zone = default_dead_zone;
    /// The raw buttons that the player of each gamepad has bound. They come as themselves, and not
    /// as their positions.
    PerGamepad<KeySet> bound_buttons = {};
};

/// Tracks the keyboard and the gamepads, and makes each tick's `Input` from their signals.
/// It repeats a held key itself, so that a D-pad repeats just as an arrow key does.
///
/// A part of a gamepad counts only once it has been seen at rest while the window has the focus.
/// That keeps out devices with an axis stuck at its end, and presses meant for another window. An
/// unknown device, which may be no gamepad at all, does nothing until a button of it is pressed.
class Devices {
public:
    const Input& read(const Signals& signals, const DeviceOptions& options = {});
    const Hardware& hardware() const { return hardware_; }
    bool has_focus() const { return focused_; }

private:
    void take(const KeySignal& signal);
    void take(const TextSignal& signal);
    void take(const MouseSignal& signal) { input_.mouse.push_back(signal); }
    void take(const GamepadSignal& signal);
    void take(const FocusSignal& signal);
    void take(const LayoutSignal& signal) { hardware_.layout = signal.layout; }
    void take(const TouchSignal& signal) { hardware_.has_touch_pads = signal.in_use; }
    /// Turns a gamepad's latest state into presses and held keys.
    void update_gamepad(GamepadId id);
    void set(Key key, GamepadId gamepad, bool down);
    void repeat();

    struct Gamepad {
        std::optional<GamepadState> state;
        Point stick_step;
        bool stick_has_rested = false;
        KeySet has_rested;
        bool has_been_pressed = false;
    };

    Input input_;
    Hardware hardware_;
    PerGamepad<Gamepad> gamepads_;
    DeviceOptions options_;
    bool focused_ = true;
    /// The last key to go down, while it is held.
    std::optional<Press> repeating_;
    Ticks until_repeat_ = 0;
};

} // namespace rally86
