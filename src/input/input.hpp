#pragma once

#include "input/signal.hpp"

namespace rally86 {

/// A key or button going down, or a character being typed.
struct Press {
    Chord chord = {};
    /// Which gamepad, if the key is on one.
    GamepadId gamepad = 0;
    /// It comes from holding the key down.
    bool repeat = false;
    /// The character, for a press with no key.
    char32_t typed = 0;

    Key key() const { return chord.key; }
};

/// What the player's devices are like.
struct Hardware {
    KeyboardLayout layout;
    PerGamepad<GamepadModel> gamepads;
    /// Pads on a touch screen stand in for the keyboard.
    bool has_touch_pads = false;
};

/// What the devices did in one tick.
struct Input {
    /// In order. A key that went down and up within the tick is here, though it is not held.
    std::vector<Press> presses;
    std::vector<MouseSignal> mouse;
    std::vector<GamepadId> plugged;
    std::vector<GamepadId> unplugged;
    /// The focus went, and had not come back by the end of the tick.
    bool focus_lost = false;

    /// The keys that are held.
    KeySet keyboard;
    PerGamepad<KeySet> gamepads;
    /// Each gamepad's controls before any mapping.
    PerGamepad<RawControls> raw;
};

} // namespace rally86
