#include "input/keyboard_layout.hpp"

#include "core/text.hpp"
#include "ui/glyph.hpp"

namespace rally86 {

namespace {

bool is_latin_letter(char32_t character) {
    return character >= U'a' && character <= U'z';
}

bool is_letter_key(Key key) {
    return key >= Key::a && key <= Key::z;
}

/// The keys that layouts move about. The digits stay, though a French layout needs Shift for them.
bool varies(Key place) {
    return is_letter_key(place) || (place >= Key::grave && place <= Key::slash);
}

} // namespace

void KeyboardLayout::set(Key place, char32_t character) {
    if (varies(place)) {
        item(characters_, place - Key::none) = to_lower(character);
    }
}

bool KeyboardLayout::is_latin() const {
    constexpr int most_of_the_alphabet = 20;
    return std::ranges::count_if(characters_, is_latin_letter) >= most_of_the_alphabet;
}

char32_t KeyboardLayout::character_at(Key place) const {
    return varies(place) && is_latin() ? item(characters_, place - Key::none) : 0;
}

Key KeyboardLayout::shortcut_key(Key place) const {
    if (const char32_t character = character_at(place); is_latin_letter(character)) {
        return Key::a + static_cast<int>(character - U'a');
    }
    return is_letter_key(place) && is_latin() ? Key::none : place;
}

Key KeyboardLayout::place_of(Key shortcut) const {
    for (Key place = Key::a; place <= Key::slash && is_letter_key(shortcut); place = place + 1) {
        if (shortcut_key(place) == shortcut) {
            return place;
        }
    }
    return shortcut;
}

Message KeyboardLayout::label(Key place) const {
    const char32_t capital = to_upper(character_at(place));
    return font_has(capital) ? Message::literal(encode(capital)) : key_label(place);
}

} // namespace rally86
