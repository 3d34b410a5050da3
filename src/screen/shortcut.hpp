#pragma once

#include "core/point.hpp"
#include "input/key.hpp"

#include <functional>
#include <vector>

namespace rally86 {

/// Something to do later, such as what a key or a row of a menu does.
using Callback = std::function<void()>;

/// Where a shortcut is shown: on the bottom row and in help, or in help alone.
enum class Listed : std::uint8_t { on_screen, in_help };

/// One row of a screen's table of keys. The bottom row and the help page are made from that table,
/// and neighbours with the same label are shown as one, such as "↑↓ choose".
struct Shortcut {
    /// The first on the keyboard and the first on a gamepad are the ones shown. A letter means
    /// the key that types it, wherever the layout has that.
    std::vector<Chord> chords;
    /// A key of the string table.
    std::string_view label;
    Callback run;
    Listed listed = Listed::on_screen;
    /// It runs again and again while its key is held.
    bool repeats = false;
};

using Shortcuts = std::vector<Shortcut>;

inline std::vector<Chord> confirm_keys() {
    return {Key::enter, Key::space, Key::numpad_enter, Key::gamepad_south};
}
inline std::vector<Chord> back_keys() {
    return {Key::escape, Key::gamepad_east};
}
inline std::vector<Chord> restart_keys() {
    return {Key::r, Key::backspace, Key::gamepad_select};
}
inline std::vector<Chord> pause_keys() {
    return {Key::escape, Key::gamepad_start};
}
inline std::vector<Chord> game_menu_keys() {
    return {Key::escape, Key::gamepad_start, Key::gamepad_east};
}

/// A shortcut that repeats while its key is held, and is listed only in help.
inline Shortcut repeating_shortcut(std::vector<Chord> chords, std::string_view label,
                                   Callback run) {
    return {std::move(chords), label, std::move(run), Listed::in_help, true};
}

enum class Axes : std::uint8_t { upright, level, both };

/// Adds the arrows and a gamepad's directions.
void add_arrows(Shortcuts& shortcuts, Axes axes, std::string_view label,
                const std::function<void(Point)>& move);

/// The arrow that the key in the place of W, A, S or D stands for in a menu, or else `Key::none`.
Key arrow_at(Key place);

/// The digit on the top row and on the numpad.
std::vector<Chord> digit_keys(int digit);

} // namespace rally86
