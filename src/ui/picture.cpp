#include "ui/picture.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

namespace rally86 {

namespace {

Point cell_of(Point pixel) {
    return {pixel.x / cell_size.width, pixel.y / cell_size.height};
}
Point within_cell(Point pixel) {
    return {pixel.x % cell_size.width, pixel.y % cell_size.height};
}

} // namespace

Picture Picture::of_text(std::string_view text, Size scale) {
    const std::u32string letters = decode(text);
    Picture picture{{count_of(letters) * scale.width, scale.height}};
    // A glyph has a blank column on its right and a blank row more below than above.
    Point corner{scale.width / 2, scale.height / 2};
    for (const char32_t letter : letters) {
        const Pattern pattern = Glyph{letter}.pattern();
        for (const Point pixel : cell_pixels) {
            if (pattern.has(pixel)) {
                picture.fill({corner.x + pixel.x * scale.width, corner.y + pixel.y * scale.height,
                              scale.width, scale.height});
            }
        }
        corner.x += cell_size.width * scale.width;
    }
    return picture;
}

bool Picture::has(Point pixel) const {
    return pixels().contains(pixel) && patterns_[cell_of(pixel)].has(within_cell(pixel));
}

void Picture::set(Point pixel) {
    if (pixels().contains(pixel)) {
        patterns_[cell_of(pixel)].set(within_cell(pixel));
    }
}

void Picture::fill(Rect area) {
    for (const Point pixel : area) {
        set(pixel);
    }
}

void Picture::stamp(Canvas& canvas, Point corner, Style style) const {
    for (const Point cell : patterns_.area()) {
        if (patterns_[cell].bits != 0 || style.paper) {
            canvas.put(corner + cell, patterns_[cell], style);
        }
    }
}

} // namespace rally86
