#pragma once

#include "core/point.hpp"
#include "input/key.hpp"

#include <array>
#include <string>
#include <vector>

namespace rally86 {

/// A gamepad's place in the list of those plugged in, from 0. It says nothing of whose it is.
using GamepadId = int;
inline constexpr int most_gamepads = 8;

template <typename T>
using PerGamepad = std::array<T, most_gamepads>;

/// What is printed on a gamepad's buttons.
enum class ButtonStyle : std::uint8_t { xbox, playstation, nintendo, numbered };
template <>
inline constexpr auto names_of<ButtonStyle> = names("xbox", "playstation", "nintendo", "numbered");

/// The style of a gamepad by its maker's USB number.
ButtonStyle style_by_maker(int maker);

/// What kind of gamepad it is, and which one of that kind.
struct GamepadModel {
    /// SDL's GUID, which all gamepads of the kind share.
    std::string guid = {};
    /// Empty if the gamepad reports none, which is common.
    std::string serial = {};
    std::string name = {};
    ButtonStyle style = ButtonStyle::xbox;
    /// False if SDL has no mapping for it, so that its positions are a guess.
    bool known = true;
    /// The position of each raw button, or `Key::none`.
    std::array<Key, gamepad_buttons> positions = {};

    /// The position of a raw button, if it has one. Any other key is returned as it is.
    Key position_of(Key key) const;
    /// What is printed on a button: "A", "Cross" or "(1)".
    Message label(Key key) const;
};

/// A button, hat or axis that is pushed, as the device itself numbers it.
struct RawControl {
    enum class Kind : std::uint8_t { button, hat, axis };

    Kind kind = Kind::button;
    int number = 0;
    /// For a hat, its direction as one bit. For an axis, the end that it is at, -1 or 1.
    int value = 0;

    friend bool operator==(RawControl, RawControl) = default;
};

using RawControls = std::vector<RawControl>;

/// A gamepad's whole state at one moment.
struct GamepadState {
    /// The left stick. Each axis runs from -100 to 100, with up negative.
    Point stick = {};
    /// What is held by position, the D-pad included.
    KeySet held = {};
    /// The same moment as the device itself reports it.
    RawControls raw = {};

    bool operator==(const GamepadState&) const = default;
};

struct Rumble {
    enum class Kind : std::uint8_t { crash, point };

    /// The strengths of a gamepad's two motors, from 0 to 1, and how long they run.
    struct Motors {
        double slow = 0;
        double fast = 0;
        int milliseconds = 0;
    };

    GamepadId gamepad = 0;
    Kind kind = Kind::crash;

    Motors motors() const {
        return kind == Kind::crash ? Motors{0.375, 0.1875, 160} : Motors{0, 0.3125, 90};
    }

    friend bool operator==(Rumble, Rumble) = default;
};

} // namespace rally86
