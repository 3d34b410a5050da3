#pragma once

#include "core/message.hpp"
#include "core/names.hpp"

#include <bitset>
#include <cstdint>

namespace rally86 {

/// A key or a gamepad's control, by its physical position. Keys are named as on a US keyboard.
enum class Key : std::uint8_t {
    // clang-format off
    none,
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
    grave, minus, equal, left_bracket, right_bracket, backslash, semicolon, apostrophe,
    comma, period, slash, space,
    numpad0, numpad1, numpad2, numpad3, numpad4, numpad5, numpad6, numpad7, numpad8, numpad9,
    numpad_plus, numpad_minus, numpad_times, numpad_divide, numpad_period, numpad_enter,
    enter, escape, backspace, tab, insert, del, home, end, page_up, page_down,
    left, right, up, down,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    left_shift, right_shift, left_ctrl, right_ctrl, left_alt, right_alt, left_system, right_system,
    gamepad_left, gamepad_right, gamepad_up, gamepad_down, gamepad_start,
    gamepad_south, gamepad_east, gamepad_west, gamepad_north, // The face buttons: bottom, right, left and top.
    left_shoulder, right_shoulder, left_trigger, right_trigger, gamepad_select, left_stick, right_stick,
    button0, // A button by its raw number on the device. The others follow it.
    // clang-format on
};

inline constexpr int gamepad_buttons = 32;
inline constexpr int key_count = static_cast<int>(Key::button0) + gamepad_buttons;

/// The key `steps` places on in a run such as the letters, the digits or the buttons.
constexpr Key operator+(Key first, int steps) {
    return static_cast<Key>(static_cast<int>(first) + steps);
}
constexpr int operator-(Key key, Key first) {
    return static_cast<int>(key) - static_cast<int>(first);
}

constexpr bool on_gamepad(Key key) {
    return key >= Key::gamepad_left;
}
/// True for any part of a gamepad but its directions.
constexpr bool is_button(Key key) {
    return key >= Key::gamepad_start;
}
constexpr bool is_raw_button(Key key) {
    return key >= Key::button0;
}
/// True for a key that types a character.
constexpr bool types(Key key) {
    return key >= Key::a && key <= Key::numpad_period;
}

/// A key's name in the settings file, which is also what the screen shows of most keys.
std::string key_name(Key key);
std::optional<Key> key_named(std::string_view name);
Message key_label(Key key);

class KeySet {
public:
    bool has(Key key) const { return keys_[static_cast<std::size_t>(key)]; }
    void set(Key key, bool down) { keys_[static_cast<std::size_t>(key)] = down; }
    bool empty() const { return keys_.none(); }

    bool operator==(const KeySet&) const = default;

private:
    std::bitset<key_count> keys_;
};

/// The modifiers that are down. Cmd on a Mac counts as Ctrl.
struct Modifiers {
    bool ctrl = false;
    bool alt = false;
    bool shift = false;

    friend bool operator==(Modifiers, Modifiers) = default;
};

/// A key with its modifiers.
struct Chord {
    Key key = Key::none;
    Modifiers modifiers;

    constexpr Chord(Key pressed = Key::none, Modifiers with = {}) : key(pressed), modifiers(with) {}
    friend bool operator==(Chord, Chord) = default;
};

constexpr Chord ctrl(Key key) {
    return {key, {.ctrl = true}};
}
constexpr Chord ctrl_shift(Key key) {
    return {key, {.ctrl = true, .shift = true}};
}

enum class System : std::uint8_t { macos, other };
#ifdef __APPLE__
inline constexpr System this_system = System::macos;
#else
inline constexpr System this_system = System::other;
#endif

/// Such as "Ctrl+Z", which on a Mac is "Cmd+Z".
Message chord_label(Chord chord, System system = this_system);

} // namespace rally86
