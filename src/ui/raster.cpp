#include "ui/raster.hpp"

#include "core/range.hpp"

#include <utility>

namespace rally86 {

namespace {

constexpr Rect whole_picture = Rect::of(picture_size);

/// The cells of the screen that a sprite lies on.
Rect cells_under(const Sprite& sprite) {
    const Rect pixels = intersection(sprite.area, whole_picture);
    if (pixels.empty()) {
        return {};
    }
    const Point first = cell_of_pixel(pixels.corner());
    const Point last = cell_of_pixel({pixels.right() - 1, pixels.bottom() - 1});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

void mark_cells_under_sprites(const Canvas& canvas, Grid<char>& marks) {
    for (const Sprite& sprite : canvas.sprites()) {
        for (const Point at : cells_under(sprite)) {
            marks[at] = 1;
        }
    }
}

} // namespace

std::vector<Strip> strips_of(const Canvas& canvas) {
    Grid<char> has_sprite{screen_size};
    mark_cells_under_sprites(canvas, has_sprite);
    std::vector<Strip> strips;
    for (const Point at : whole_screen) {
        const Cell& cell = canvas[at];
        const bool blank =
            (cell.glyph == Glyph{} || cell.glyph == Glyph{Pattern{}}) && has_sprite[at] == 0;
        const auto plain = blank ? std::optional{cell.paper} : std::nullopt;
        if (at.x > 0 && strips.back().plain == plain) {
            ++strips.back().cells.width;
        } else {
            strips.push_back({{at.x, at.y, 1, 1}, plain});
        }
    }
    return strips;
}

bool Raster::paint(const Canvas& canvas, const Palette& palette) {
    const bool has_new_palette = std::exchange(palette_, palette) != palette;
    if (canvas == painted_ && !has_new_palette) {
        return false;
    }
    // Sprites are blended with what lies under them, so that is painted afresh.
    Grid<char> is_stale{screen_size, has_new_palette ? char{1} : char{0}};
    mark_cells_under_sprites(painted_, is_stale);
    mark_cells_under_sprites(canvas, is_stale);
    for (const Point at : whole_screen) {
        if (is_stale[at] != 0 || canvas[at] != painted_[at]) {
            paint_cell(at, canvas[at], palette);
        }
    }
    for (int index = 0; index < count_of(canvas.sprites()); ++index) {
        const Sprite& sprite = item(canvas.sprites(), index);
        for (const Point at : cells_under(sprite)) {
            if (!canvas.covers_sprite(at, index)) {
                paint_sprite(sprite, Rect::of(cell_size, corner_of_cell(at)), palette);
            }
        }
    }
    painted_ = canvas;
    return true;
}

void Raster::paint_cell(Point at, const Cell& cell, const Palette& palette) {
    const Pattern pattern = cell.glyph.pattern();
    const std::array colours{cell.paper.in(palette), cell.ink.in(palette)};
    for (int y = 0; y < cell_size.height; ++y) {
        Rgba* const row = &pixels_[corner_of_cell(at) + Point{0, y}];
        for (int x = 0; x < cell_size.width; ++x) {
            row[x] = colours[pattern.has({x, y}) ? 1 : 0];
        }
    }
}

void Raster::paint_sprite(const Sprite& sprite, Rect within, const Palette& palette) {
    const Rect part = intersection(sprite.area, within);
    const Rgba colour = sprite.colour.in(palette);
    if (const auto* bitmap = std::get_if<const Bitmap*>(&sprite.shape)) {
        for (const Point pixel : part) {
            if (const Texel texel = (**bitmap)[pixel - sprite.area.corner()]; texel.opacity > 0) {
                pixels_[pixel] = mix(pixels_[pixel], mix(texel.colour, colour, texel.tint),
                                     texel.opacity * sprite.opacity / opaque);
            }
        }
        return;
    }
    const auto* glyph = std::get_if<Glyph>(&sprite.shape);
    const Pattern pattern = glyph != nullptr ? glyph->pattern() : Pattern{};
    for (const Point pixel : part) {
        if (glyph == nullptr || pattern.has(pixel - sprite.area.corner())) {
            pixels_[pixel] = mix(pixels_[pixel], colour, sprite.opacity);
        }
    }
}

Grid<Rgba> enlarged(const Grid<Rgba>& pixels, int scale) {
    Grid<Rgba> large{{pixels.size().width * scale, pixels.size().height * scale}};
    for (const Point pixel : large.area()) {
        large[pixel] = pixels[{pixel.x / scale, pixel.y / scale}];
    }
    return large;
}

} // namespace rally86
