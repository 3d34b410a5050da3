#include "scenery/walls.hpp"

namespace rally86 {

namespace {

constexpr int shade_percent = 34;
constexpr int shadow_percent = 22;

void paint_prop(Grid<Tile>& tiles, Point corner, const TileArt& art, const Tints& tints,
                Tint varied) {
    for (const Point place : art.dots.area()) {
        const Dot dot = art.dots[place];
        Tile& tile = tiles[corner + Point{place.x / cell_size.width, place.y / cell_size.height}];
        Rgba& pixel = tile[{place.x % cell_size.width, place.y % cell_size.height}];
        if (dot.kind == Dot::Kind::shadow) {
            pixel = mix(pixel, tints[Tint::shadow], shadow_percent);
        } else if (dot.kind != Dot::Kind::clear) {
            const Rgba colour = tints[dot.kind == Dot::Kind::varied ? varied : dot.tint];
            pixel = dot.shaded ? mix(colour, tints[Tint::shadow], shade_percent) : colour;
        }
    }
}

/// The cells of a cover on which props may stand. One at the road's edge keeps its kerb, unless a
/// building or the crowd makes the edge as clear.
CellSet room_on(Cover cover, const Site& site, const LandUse& use) {
    const bool makes_edge = cover == Cover::houses || cover == Cover::crowd;
    CellSet room;
    for (const Point cell : whole_screen) {
        const auto same = [&](Point step) { return use.value_or(cell + step, cover) == cover; };
        if (use[cell] == cover && site.letters[cell] == 0 && (makes_edge || !site.is_edge(cell)) &&
            (cover != Cover::water || std::ranges::all_of(straight_steps, same))) {
            room.insert(cell);
        }
    }
    return room;
}

bool fits(Rect place, const CellSet& room) {
    for (const Point cell : place) {
        if (!room.contains(cell)) {
            return false;
        }
    }
    return true;
}

} // namespace

CellSet paint_props(Grid<Tile>& tiles, const Site& site, const Design& design, const LandUse& use) {
    CellSet taken;
    int layer = count_of(design.patches);
    for (const Cover cover : all_of<Cover>()) {
        CellSet room = room_on(cover, site, use);
        for (const auto [art, per_mille] : design.covers[cover].props) {
            const Noise noise = site.noise().layer(layer++);
            for (const Point corner : room.cells()) {
                const Rect place{corner.x, corner.y, art->cells().width, art->cells().height};
                Random random = noise.random_at(corner);
                if (random.below(1000) >= per_mille || !fits(place, room)) {
                    continue;
                }
                paint_prop(tiles, corner, *art, design.tints, random.pick(varied_tints));
                for (const Point cell : place) {
                    room.erase(cell);
                    taken.insert(cell);
                }
            }
        }
    }
    return taken;
}

} // namespace rally86
