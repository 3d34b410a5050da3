#include "ui/picture.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

#include <map>

namespace rally86 {

namespace {

Picture large_letter(char32_t letter, int scale) {
    const Pattern pattern = Glyph{letter}.pattern();
    // Half a pixel of the font evens out a glyph's blank last column and row.
    const int margin = scale / 2;
    Picture picture{Size{scale, scale}};
    for (const Point pixel : cell_pixels) {
        if (pattern.has(pixel)) {
            picture.fill({margin + pixel.x * scale, margin + pixel.y * scale, scale, scale});
        }
    }
    return picture;
}

} // namespace

void Picture::set(Point pixel) {
    if (pixels().contains(pixel)) {
        const Point cell{pixel.x / cell_size.width, pixel.y / cell_size.height};
        patterns_[cell].set({pixel.x % cell_size.width, pixel.y % cell_size.height});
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
    // Enlarging a letter takes too long to do in every frame.
    static std::map<std::pair<char32_t, int>, Picture> cache;
    Point corner = area.centred({width_of(text) * scale, scale}).corner();
    for (const char32_t letter : decode(text)) {
        if (!cache.contains({letter, scale})) {
            cache.emplace(std::pair{letter, scale}, large_letter(letter, scale));
        }
        cache.at({letter, scale}).stamp(canvas, corner, {ink});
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
