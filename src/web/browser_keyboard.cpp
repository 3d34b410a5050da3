#include "web/browser_keyboard.hpp"

namespace rally86 {

namespace {

/// In the order of `Key`.
// clang-format off
constexpr auto key_codes = names(
    "",
    "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "KeyM",
    "KeyN", "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX", "KeyY", "KeyZ",
    "Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
    "Backquote", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash", "Semicolon", "Quote",
    "Comma", "Period", "Slash", "Space",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide", "NumpadDecimal", "NumpadEnter",
    "Enter", "Escape", "Backspace", "Tab", "Insert", "Delete", "Home", "End", "PageUp", "PageDown",
    "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft", "AltRight", "MetaLeft", "MetaRight");
// clang-format on
static_assert(count_of(key_codes) == Key::gamepad_left - Key::none);

} // namespace

Key key_with_code(std::string_view code) {
    const auto found = std::ranges::find(key_codes, code);
    return found != key_codes.end() ? Key::none + static_cast<int>(found - key_codes.begin())
                                    : Key::none;
}

bool LayoutLearner::learn(Key place, char32_t character) {
    constexpr char32_t first_of_other_scripts = 0x370;
    const KeyboardLayout before = layout_;
    if (character < first_of_other_scripts) {
        layout_.set(place, character);
    } else {
        reset();
    }
    return layout_ != before;
}

void LayoutLearner::reset() {
    layout_ = {};
    for (Key place = Key::a; place <= Key::z; place = place + 1) {
        layout_.set(place, U'a' + static_cast<char32_t>(place - Key::a));
    }
}

} // namespace rally86
