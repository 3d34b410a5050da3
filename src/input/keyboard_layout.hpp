#pragma once

#include "input/key.hpp"

#include <array>

namespace rally86 {

/// What the keys type. Driving goes by a key's place, but a shortcut goes by its letter, and the
/// screen shows what is printed on the key.
///
/// A layout without Latin letters, such as the Russian one, counts as the US layout. So does one of
/// which nothing is known.
class KeyboardLayout {
public:
    /// Notes the character that the key in a place types without Shift.
    void set(Key place, char32_t character);

    /// The key that a table of shortcuts has for the one in this place: Z for the key that types
    /// "z", wherever it is. It is `Key::none` where a US letter's place types no letter.
    Key shortcut_key(Key place) const;
    /// The inverse of `shortcut_key`.
    Key place_of(Key shortcut) const;
    Message label(Key place) const;

    bool operator==(const KeyboardLayout&) const = default;

private:
    /// 0 if it is not known, or if the layout is not Latin.
    char32_t character_at(Key place) const;
    bool is_latin() const;

    std::array<char32_t, Key::space - Key::none> characters_{};
};

} // namespace rally86
