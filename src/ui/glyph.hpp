#pragma once

#include "core/point.hpp"

#include <cstdint>

namespace rally86 {

/// The pixels of a cell.
inline constexpr Size cell_size{6, 10};
inline constexpr Rect cell_pixels = Rect::of(cell_size);

/// Which pixels of a cell are inked.
struct Pattern {
    std::uint64_t bits = 0;

    /// The pixels for which `inked` is true.
    static constexpr Pattern where(const auto& inked) {
        Pattern pattern;
        for (const Point pixel : cell_pixels) {
            if (inked(pixel)) {
                pattern.set(pixel);
            }
        }
        return pattern;
    }

    static constexpr std::uint64_t bit(Point pixel) {
        return std::uint64_t{1} << static_cast<unsigned>(pixel.y * cell_size.width + pixel.x);
    }
    constexpr bool has(Point pixel) const { return (bits & bit(pixel)) != 0; }
    constexpr void set(Point pixel) { bits |= bit(pixel); }
};

/// What a cell shows: a character of the font, or a pattern of its own as a part of a picture.
class Glyph {
public:
    constexpr Glyph(char32_t character = U' ') : value_(character) {}
    constexpr Glyph(Pattern pattern) : value_(pattern.bits | own_pattern) {}

    constexpr bool is_character() const { return (value_ & own_pattern) == 0; }
    /// The character, or a shaded block for a part of a picture.
    constexpr char32_t character() const {
        return is_character() ? static_cast<char32_t>(value_) : U'▒';
    }
    /// The pixels. A character that the font lacks is a box.
    Pattern pattern() const;

    friend constexpr bool operator==(Glyph, Glyph) = default;

private:
    static constexpr std::uint64_t own_pattern = std::uint64_t{1} << 63U;

    std::uint64_t value_;
};

/// True if assets/font.txt has the character.
bool font_has(char32_t character);

} // namespace rally86
