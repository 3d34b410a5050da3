#include "ui/picture.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

#include <map>

namespace rally86 {

namespace {

Point cell_of(Point pixel) {
    return {pixel.x / cell_size.width, pixel.y / cell_size.height};
}
Point within_cell(Point pixel) {
    return {pixel.x % cell_size.width, pixel.y % cell_size.height};
}

} // namespace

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

void draw_large(Canvas& canvas, Rect area, std::string_view text, int scale, Colour ink) {
    Point corner = area.centred({width_of(text) * scale, scale}).corner();
    for (const char32_t letter : decode(text)) {
        // Each is worked out once: that costs far more than a frame may.
        static std::map<std::pair<char32_t, int>, Picture> drawn;
        const auto [entry, added] = drawn.try_emplace({letter, scale}, Size{scale, scale});
        const Pattern pattern = Glyph{letter}.pattern();
        for (const Point pixel : added ? cell_pixels : Rect{}) {
            // Half a pixel of the font evens out a glyph's blank last column and row.
            if (pattern.has(pixel)) {
                entry->second.fill(
                    {pixel.x * scale + scale / 2, pixel.y * scale + scale / 2, scale, scale});
            }
        }
        entry->second.stamp(canvas, corner, {ink});
        corner.x += scale;
    }
}

void draw_banner(Canvas& canvas, std::string_view headline, std::string_view detail, Rect area) {
    const Rect box = area.centred({std::max(2 * width_of(headline), width_of(detail)) + 6, 7});
    canvas.panel(box);
    draw_large(canvas, {box.x, box.y + 1, box.width, 2}, headline, 2, Colour::accent);
    canvas.write(box.row(4), detail, {}, Align::centre);
}

} // namespace rally86
