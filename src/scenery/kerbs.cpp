#include "scenery/walls.hpp"

namespace rally86 {

namespace {

/// True if the edge through a cell turns within a few cells of it.
bool is_on_bend(const Site& site, Point cell) {
    for (const Point out : straight_steps) {
        if (site.is_wall(cell + out)) {
            continue;
        }
        const Point along{out.y, out.x};
        const int reach = along.x != 0 ? 3 : 2;
        for (int count = -reach; count <= reach; ++count) {
            const Point other = cell + along * count;
            if (!site.is_wall(other) || site.is_wall(other + out)) {
                return true;
            }
        }
        return false;
    }
    return true;
}

} // namespace

Pattern rim_of(const Grid<char32_t>& signs, Point cell, int pixels) {
    const auto [width, height] = cell_size;
    Pattern rim;
    for (const Point step : all_steps) {
        const Rect side{step.x > 0 ? width - pixels : 0, step.y > 0 ? height - pixels : 0,
                        step.x == 0 ? width : pixels, step.y == 0 ? height : pixels};
        const bool walled = signs.value_or(cell + step, sign::wall) == sign::wall;
        for (const Point pixel : walled ? Rect{} : side) {
            rim.set(pixel);
        }
    }
    return rim;
}

void paint_kerb(Tile& tile, const Site& site, Point cell, const Tints& tints) {
    const bool bend = site.is_circuit && is_on_bend(site, cell);
    const Tint stripe = (cell.x + cell.y) % 2 == 0 ? Tint::kerb : Tint::stripe;
    const Pattern rim = rim_of(site.signs, cell, bend ? 2 : 1);
    for (const Point pixel : cell_pixels) {
        if (rim.has(pixel)) {
            tile[pixel] = tints[bend ? stripe : Tint::line];
        }
    }
}

} // namespace rally86
