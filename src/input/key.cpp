#include "input/key.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

// clang-format off
constexpr auto key_names = names(
    "",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "`", "-", "=", "[", "]", "\\", ";", "'", ",", ".", "/", "Space",
    "Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9",
    "Num+", "Num-", "Num*", "Num/", "Num.", "NumEnter",
    "Enter", "Esc", "Backspace", "Tab", "Insert", "Delete", "Home", "End", "PgUp", "PgDn",
    "Left", "Right", "Up", "Down",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "LShift", "RShift", "LCtrl", "RCtrl", "LAlt", "RAlt", "LSystem", "RSystem",
    "PadLeft", "PadRight", "PadUp", "PadDown", "Start",
    "South", "East", "West", "North", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger",
    "Select", "LeftStick", "RightStick");
// clang-format on
static_assert(count_of(key_names) == Key::button0 - Key::none);

} // namespace

std::string key_name(Key key) {
    return is_raw_button(key) ? fmt::format("Button{}", key - Key::button0 + 1)
                              : std::string{item(key_names, key - Key::none)};
}

std::optional<Key> key_named(std::string_view name) {
    const std::string wanted = to_lower(trim(name));
    for (int index = 0; index < key_count; ++index) {
        if (to_lower(key_name(Key::none + index)) == wanted) {
            return Key::none + index;
        }
    }
    return std::nullopt;
}

Message key_label(Key key) {
    constexpr auto arrows = names("←", "→", "↑", "↓");
    for (const Key left : {Key::left, Key::gamepad_left}) {
        if (key >= left && key < left + count_of(arrows)) {
            return Message::literal(item(arrows, key - left));
        }
    }
    if (is_raw_button(key)) {
        return Message::literal(fmt::format("({})", key - Key::button0 + 1));
    }
    return key == Key::space ? Message{"key.space"} : Message::literal(key_name(key));
}

Message chord_label(Chord chord, System system) {
    const bool mac = system == System::macos;
    std::string modifiers;
    if (chord.modifiers.ctrl) {
        modifiers += mac ? "Cmd+" : "Ctrl+";
    }
    if (chord.modifiers.alt) {
        modifiers += mac ? "Opt+" : "Alt+";
    }
    if (chord.modifiers.shift) {
        modifiers += "Shift+";
    }
    return Message{"key.chord", modifiers, key_label(chord.key)};
}

} // namespace rally86
