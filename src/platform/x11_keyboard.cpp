#include "platform/x11_keyboard.hpp"

#include <cstring>
#include <string>

namespace rally86 {

namespace {

/// A key by XKB's name for its place. AD02 is the second key of the fourth row up: a US W.
Key key_at(const std::string& place) {
    // clang-format off
    static constexpr auto rows = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"AE", "1234567890-="}, {"AD", "qwertyuiop[]"}, {"AC", "asdfghjkl;'\\"}, {"AB", "zxcvbnm,./"}});
    static constexpr auto others = std::to_array<std::pair<std::string_view, Key>>({
        {"TLDE", Key::grave}, {"BKSL", Key::backslash}, {"SPCE", Key::space},
        {"KPAD", Key::numpad_plus}, {"KPSU", Key::numpad_minus}, {"KPMU", Key::numpad_times},
        {"KPDV", Key::numpad_divide}, {"KPDL", Key::numpad_period}, {"KPEN", Key::numpad_enter},
        {"RTRN", Key::enter}, {"ESC", Key::escape}, {"BKSP", Key::backspace}, {"TAB", Key::tab},
        {"INS", Key::insert}, {"DELE", Key::del}, {"HOME", Key::home}, {"END", Key::end},
        {"PGUP", Key::page_up}, {"PGDN", Key::page_down},
        {"LEFT", Key::left}, {"RGHT", Key::right}, {"UP", Key::up}, {"DOWN", Key::down},
        {"LFSH", Key::left_shift}, {"RTSH", Key::right_shift},
        {"LCTL", Key::left_ctrl}, {"RCTL", Key::right_ctrl},
        {"LALT", Key::left_alt}, {"RALT", Key::right_alt},
        {"LWIN", Key::left_system}, {"RWIN", Key::right_system}});
    // clang-format on
    if (place.size() < 3 || place.find_first_not_of("0123456789", 2) != std::string::npos) {
        const auto found =
            std::ranges::find(others, place, [](const auto& entry) { return entry.first; });
        return found != others.end() ? found->second : Key::none;
    }
    const int number = std::stoi(place.substr(2));
    for (const auto& [row, keys] : rows) {
        if (place.starts_with(row) && Range{1, count_of(keys)}.contains(number)) {
            return key_named({&item(keys, number - 1), 1}).value_or(Key::none);
        }
    }
    if (place.starts_with("FK") && Range{1, 12}.contains(number)) {
        return Key::f1 + (number - 1);
    }
    return place.starts_with("KP") && number <= 9 ? Key::numpad0 + number : Key::none;
}

/// The character of a key symbol, or 0. Only for Latin-1 are the two numbered alike, and that is
/// enough to find the letters.
char32_t character_of(KeySym symbol) {
    return symbol <= 0xFF ? static_cast<char32_t>(symbol) : 0;
}

} // namespace

X11Keyboard read_x11_keyboard(Display* display) {
    X11Keyboard keyboard;
    XkbDescPtr map = XkbGetMap(display, XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd);
    XkbStateRec state{};
    if (map != nullptr && XkbGetNames(display, XkbKeyNamesMask, map) == Success &&
        XkbGetState(display, XkbUseCoreKbd, &state) == Success) {
        // Each of the layouts that a user switches between is a "group".
        const auto no_modifiers = static_cast<unsigned>(XkbBuildCoreState(0, state.group));
        const int last_code = map->max_key_code;
        for (int code = map->min_key_code; code <= last_code; ++code) {
            const char* name = map->names->keys[code].name;
            const Key place = key_at({name, strnlen(name, XkbKeyNameLength)});
            item(keyboard.places, code) = place;
            KeySym symbol = NoSymbol;
            if (XkbTranslateKeyCode(map, static_cast<KeyCode>(code), no_modifiers, nullptr,
                                    &symbol) != 0) {
                keyboard.layout.set(place, character_of(symbol));
            }
        }
    }
    XkbFreeKeyboard(map, 0, True);
    return keyboard;
}

} // namespace rally86
