#include "core/short_list.hpp"
#include "scenery/walls.hpp"

namespace rally86 {

namespace {

/// A cell's colour, and how strongly it spreads into the cells round it.
struct LandCell {
    Rgba colour;
    int weight = 0;
};

/// The cells of a verge have no colour to spare for a curve, so it must bulge into the next ones.
constexpr int verge_weight = 4;

LandCell land_at(Point cell, const Site& site, const Design& design, const LandUse& use) {
    const Tints& tints = design.tints;
    const auto cover = use[cell];
    if (!cover) {
        return {tints[Tint::verge], site.is_wall(cell) ? verge_weight : 0};
    }
    const CoverDesign& look = design.covers[*cover];
    Rgba colour = tints[look.tint];
    if (look.square) {
        return {colour};
    }
    if (*cover == Cover::water) {
        const bool shallow = std::ranges::any_of(
            all_steps, [&](Point step) { return use.value_or(cell + step, cover) != cover; });
        colour = shallow ? mix(colour, tints[Tint::ripple], 16) : colour;
    } else if (site.noise().layer(-1).height(cell, 8) > 560) {
        colour = mix(colour, tints[Tint::shadow], 8);
    }
    return {colour, 1};
}

/// How much the neighbour at `step` counts at a pixel of a cell. It falls away smoothly from the
/// neighbour's middle.
constexpr int nearness(Point pixel, Point step) {
    // In sixtieths of a cell, so that a pixel's width and height are both whole numbers.
    const Point away{60 * step.x + 25 - 10 * pixel.x, 60 * step.y + 27 - 6 * pixel.y};
    constexpr int reach = 86;
    const int near = std::max(reach * reach - dot(away, away), 0) / 16;
    return near * near;
}

/// How much a colour counts at each pixel of a cell. A neighbour with no weight counts as the
/// cell itself.
Grid<int> weights_of(Rgba colour, Point cell, const Grid<LandCell>& lands) {
    const LandCell own = lands[cell];
    Grid<int> weights{cell_size};
    for (const Point step : Rect{-1, -1, 3, 3}) {
        const LandCell other = lands.value_or(cell + step, own);
        const LandCell counted = other.weight > 0 ? other : own;
        if (counted.colour != colour) {
            continue;
        }
        for (const Point pixel : cell_pixels) {
            weights[pixel] += counted.weight * nearness(pixel, step);
        }
    }
    return weights;
}

/// Gives each pixel the colour that counts for most there, among the cell's and its neighbours'.
Tile rounded(Point cell, const Grid<LandCell>& lands) {
    const LandCell own = lands[cell];
    Tile tile{own.colour};
    ShortList<Rgba, 9> colours;
    colours.push_back(own.colour);
    for (const Point step : all_steps) {
        const LandCell other = lands.value_or(cell + step, own);
        if (other.weight > 0 && !contains(colours, other.colour)) {
            colours.push_back(other.colour);
        }
    }
    if (colours.size() == 1) {
        return tile;
    }
    Grid<int> most{cell_size};
    for (const Rgba colour : colours) {
        const Grid<int> weights = weights_of(colour, cell, lands);
        for (const Point pixel : cell_pixels) {
            if (weights[pixel] > most[pixel]) {
                most[pixel] = weights[pixel];
                tile[pixel] = colour;
            }
        }
    }
    return tile;
}

} // namespace

Grid<Tile> paint_bare_land(const Site& site, const Design& design, const LandUse& use) {
    Grid<LandCell> lands{screen_size};
    for (const Point cell : whole_screen) {
        lands[cell] = land_at(cell, site, design, use);
    }
    Grid<Tile> tiles{screen_size};
    for (const Point cell : whole_screen) {
        const bool flat = lands[cell].weight == 0 || site.is_edge(cell);
        tiles[cell] = flat ? Tile{lands[cell].colour} : rounded(cell, lands);
    }
    return tiles;
}

} // namespace rally86
