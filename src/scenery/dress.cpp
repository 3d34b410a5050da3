#include "scenery/dress.hpp"

#include "scenery/road.hpp"
#include "scenery/walls.hpp"

#include <deque>

namespace rally86 {

namespace {

/// A label on a wall is a signboard, and one on the road is painted there.
void draw_letters(Canvas& canvas, const Site& site, const Tints& tints) {
    const Rgba board = mix(tints[Tint::shadow], tints[Tint::verge], 22);
    for (const Point cell : whole_screen) {
        if (const char32_t letter = site.letters[cell]; letter != 0 && site.is_wall(cell)) {
            canvas.put(cell, letter, {tints[Tint::label], board});
        } else if (letter != 0) {
            canvas.put(cell, letter, {tints[Tint::label]});
        }
    }
}

Canvas paint_site(const Site& site, const Design& design) {
    const LandUse use = plan_land_use(site, design);
    Grid<Tile> tiles = paint_bare_land(site, design, use);
    const CellSet props = paint_props(tiles, site, design, use);
    Canvas canvas;
    for (const Point cell : whole_screen) {
        if (site.is_edge(cell) && !props.contains(cell)) {
            paint_kerb(tiles[cell], site, cell, design.tints);
        }
        canvas.set(cell, site.is_wall(cell) ? tiles[cell].in_two_colours()
                                            : road_cell(site, cell, design));
    }
    draw_letters(canvas, site, design.tints);
    draw_gate_posts(canvas, site);
    return canvas;
}

} // namespace

Canvas dress(const Site& site, Scenery scenery, const Looks& looks) {
    struct Dressed {
        Site site;
        Scenery scenery;
        Tints tints;
        Canvas canvas;
    };
    // Painting takes longer than a frame may, and a menu shows the same few maps over and over.
    constexpr std::size_t most_kept = 12;
    static std::deque<Dressed> recent;

    const Design design = design_of(scenery, looks);
    const auto found = std::ranges::find_if(recent, [&](const Dressed& old) {
        return old.scenery == scenery && old.tints == design.tints && old.site == site;
    });
    if (found != recent.end()) {
        return found->canvas;
    }
    if (recent.size() == most_kept) {
        recent.pop_back();
    }
    recent.push_front({site, scenery, design.tints, paint_site(site, design)});
    return recent.front().canvas;
}

} // namespace rally86
