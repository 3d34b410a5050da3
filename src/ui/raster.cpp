#include "ui/raster.hpp"

#include <utility>

namespace rally86 {

std::vector<Strip> strips_of(const Canvas& canvas) {
    std::vector<Strip> strips;
    for (const Point at : whole_screen) {
        const Cell& cell = canvas[at];
        const bool blank = cell.glyph == Glyph{} || cell.glyph == Glyph{Pattern{}};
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
    const bool everything = std::exchange(palette_, palette) != palette;
    bool changed = false;
    for (const Point at : whole_screen) {
        const Cell& cell = canvas[at];
        if (cell == painted_[at] && !everything) {
            continue;
        }
        painted_[at] = cell;
        changed = true;
        const Pattern pattern = cell.glyph.pattern();
        const std::array colours{cell.paper.in(palette), cell.ink.in(palette)};
        for (int y = 0; y < cell_size.height; ++y) {
            for (int x = 0; x < cell_size.width; ++x) {
                pixels_[{at.x * cell_size.width + x, at.y * cell_size.height + y}] =
                    colours[pattern.has({x, y}) ? 1 : 0];
            }
        }
    }
    return changed;
}

Grid<Rgba> enlarged(const Grid<Rgba>& pixels, int scale) {
    Grid<Rgba> large{{pixels.size().width * scale, pixels.size().height * scale}};
    for (const Point pixel : large.area()) {
        large[pixel] = pixels[{pixel.x / scale, pixel.y / scale}];
    }
    return large;
}

} // namespace rally86
