#include "ui/glyph.hpp"

#include "core/assets.hpp"
#include "core/range.hpp"
#include "core/text.hpp"

#include <span>
#include <unordered_map>

namespace rally86 {

namespace {

using Font = std::unordered_map<char32_t, Pattern>;

/// Reads one band of the font's picture: a line that names the characters, then their rows.
void read_band(std::u32string_view heading, std::span<const std::string_view> rows, Font& font) {
    constexpr int pitch = cell_size.width + 1;
    const int top = (cell_size.height - count_of(rows)) / 2;
    for (int left = 0; left + 1 < count_of(heading); left += pitch) {
        Pattern& pattern = font[item(heading, left + 1)];
        for (const Point pixel : Rect{0, 0, cell_size.width, count_of(rows)}) {
            if (item(item(rows, pixel.y), left + pixel.x) == '#') {
                pattern.set({pixel.x, top + pixel.y});
            }
        }
    }
}

Font read_font() {
    Font font{{U' ', {}}, {U'\u00A0', {}}, {U'\u202F', {}}};
    const std::vector<std::string_view> lines = split_lines(asset("font.txt"));
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->starts_with('[')) {
            read_band(decode(*line), {line + 1, std::find(line, lines.end(), "")}, font);
        }
    }
    return font;
}

const Font& font() {
    static const Font glyphs = read_font();
    return glyphs;
}

} // namespace

Pattern Glyph::pattern() const {
    if (!is_character()) {
        return {value_ & ~own_pattern};
    }
    const auto found = font().find(character());
    return found != font().end() ? found->second : font().at(U'□');
}

bool font_has(char32_t character) {
    return font().contains(character);
}

} // namespace rally86
