#include "app/logo.hpp"

#include "core/range.hpp"
#include "core/text.hpp"
#include "ui/picture.hpp"

#include <map>

namespace rally86 {

namespace {

constexpr Size logo_block{5, 7};
constexpr int glyph_rows = 7;

/// A word in blocks with a gap between their rows, each row a little to the left of the one above.
Picture leaning(std::string_view word) {
    const std::u32string letters = decode(word);
    Picture picture{{count_of(letters) * 6 + 2, logo_height}};
    int left = 0;
    for (const char32_t letter : letters) {
        for (const Point pixel : Rect{0, 0, cell_size.width, glyph_rows}) {
            if (Glyph{letter}.pattern().has(pixel + Point{0, 1})) {
                picture.fill({left + pixel.x * logo_block.width + (glyph_rows - 1 - pixel.y) * 2,
                              pixel.y * logo_block.height, logo_block.width + 1,
                              logo_block.height - 1});
            }
        }
        left += 6 * cell_size.width;
    }
    return picture;
}

} // namespace

void draw_logo(Canvas& canvas, int top, std::string_view name) {
    static std::map<std::string, Picture> drawn;
    const std::vector<std::string> words = wrap_text(name, 5);
    constexpr std::array colours{Colour::first, Colour::flag, Colour::second};
    int x = (screen_size.width - (width_of(name) - 2) * 6 - 5) / 2;
    for (std::size_t index = 0; index < std::min(words.size(), colours.size()); ++index) {
        const auto known = drawn.find(words[index]);
        const Picture& picture =
            known != drawn.end() ? known->second
                                 : drawn.emplace(words[index], leaning(words[index])).first->second;
        picture.stamp(canvas, {x, top}, {colours[index], Colour::background});
        x += picture.size().width;
    }
}

} // namespace rally86
