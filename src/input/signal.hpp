#pragma once

#include "core/point.hpp"
#include "input/gamepad.hpp"
#include "input/keyboard_layout.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace rally86 {

// The raw events that the platform reports. `Devices` turns them into an `Input`.

struct KeySignal {
    Key key = Key::none;
    bool down = false;
};

struct TextSignal {
    char32_t character = 0;
};

enum class MouseAction : std::uint8_t {
    move,
    left_down,
    left_up,
    right_down,
    right_up,
    wheel_up,
    wheel_down
};

struct MouseSignal {
    MouseAction action = MouseAction::move;
    /// The cell under the pointer, which may be off the canvas.
    Point cell;
};

struct GamepadSignal {
    GamepadId gamepad = 0;
    /// Absent when it has been unplugged.
    std::optional<GamepadState> state;
    /// Present when it has been plugged in, and when its positions have changed.
    std::optional<GamepadModel> model = {};
};

struct FocusSignal {
    bool focused = false;
};

/// Comes at the start, and whenever the layout may have changed.
struct LayoutSignal {
    KeyboardLayout layout;
};

/// Says whether the keys now come from pads on a touch screen, and not from a keyboard.
struct TouchSignal {
    bool in_use = false;
};

using Signal = std::variant<KeySignal, TextSignal, MouseSignal, GamepadSignal, FocusSignal,
                            LayoutSignal, TouchSignal>;
using Signals = std::vector<Signal>;

} // namespace rally86
