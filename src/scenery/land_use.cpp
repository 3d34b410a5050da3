#include "scenery/land_use.hpp"

#include "track/cells/cell_set.hpp"

namespace rally86 {

namespace {

/// Square patches are made of plots of this many cells.
constexpr Size plot_size{6, 3};
/// A blotch of fewer cells would look like dirt on the screen.
constexpr int smallest_patch = 6;

/// The places of the stands at the two ends of the finish line.
CellSet stands_by_line(const Site& site) {
    CellSet stands;
    for (const Point cell : whole_screen) {
        if (site.signs[cell] != sign::finish) {
            continue;
        }
        for (const Point step : straight_steps) {
            const Point behind = cell + step * 2;
            const Rect stand = step.x == 0
                                   ? Rect{behind.x - 8, behind.y + std::min(step.y, 0), 17, 2}
                                   : Rect{behind.x + 2 * std::min(step.x, 0), behind.y - 2, 3, 5};
            for (const Point seat : site.is_wall(cell + step) ? stand : Rect{}) {
                if (whole_screen.contains(seat) && !site.is_edge(seat) && !site.decor[seat] &&
                    site.is_wall(seat)) {
                    stands.insert(seat);
                }
            }
        }
    }
    return stands;
}

/// The straight walls of an arena that have no room behind them, as in a stadium.
CellSet stands_round_arena(const Site& site) {
    constexpr Rect inside = whole_screen.inset(1, 2);
    constexpr int least_straight = 3;
    CellSet stands;
    for (const Point cell : whole_screen) {
        const Point along =
            cell.x < inside.x || cell.x >= inside.right() ? Point{0, 1} : Point{1, 0};
        const auto runs_on = [&](Point step) { return site.is_edge(cell + step * least_straight); };
        if (!inside.contains(cell) && site.is_edge(cell) && (runs_on(along) || runs_on(-along))) {
            stands.insert(cell);
        }
    }
    return stands;
}

/// The patch's share of the free cells: those where its noise is highest.
CellSet cells_of_patch(const Patch& patch, bool square, const CellSet& free, Noise noise) {
    std::vector<std::pair<int, Point>> heights;
    free.for_each([&](Point cell) {
        const Point plot{cell.x - cell.x % plot_size.width, cell.y - cell.y % plot_size.height};
        heights.emplace_back(noise.height(square ? plot : cell, patch.columns), cell);
    });
    std::ranges::sort(heights, std::greater{});
    const int wanted = count_of(heights) * patch.percent / 100;
    CellSet cells;
    for (const auto& [height, cell] : heights) {
        if (wanted > 0 && height >= item(heights, wanted - 1).first) {
            cells.insert(cell);
        }
    }
    return cells;
}

CellSet without_small_patches(CellSet cells) {
    CellSet kept;
    while (!cells.empty()) {
        CellSet blotch{cells.nth(0)};
        blotch.spread_over(cells);
        cells = cells - blotch;
        kept = blotch.size() >= smallest_patch ? kept | blotch : kept;
    }
    return kept;
}

} // namespace

LandUse plan_land_use(const Site& site, const Design& design) {
    const CellSet stands =
        site.is_circuit ? without_small_patches(stands_by_line(site)) : stands_round_arena(site);
    LandUse use{screen_size};
    CellSet free;
    for (const Point cell : whole_screen) {
        if (!site.is_wall(cell)) {
            continue;
        }
        if (site.decor[cell]) {
            use[cell] = site.decor[cell];
        } else if (stands.contains(cell)) {
            use[cell] = Cover::crowd;
        } else if (!site.is_edge(cell)) {
            use[cell] = Cover::ground;
            free.insert(cell);
        }
    }
    for (int index = 0; index < count_of(design.patches); ++index) {
        const Patch& patch = item(design.patches, index);
        const CellSet cells = without_small_patches(cells_of_patch(
            patch, design.covers[patch.cover].square, free, site.noise().layer(index)));
        cells.for_each([&](Point cell) { use[cell] = patch.cover; });
        free = free - cells;
    }
    return use;
}

} // namespace rally86
