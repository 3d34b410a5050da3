#include "files/import/true_road.hpp"

#include "track/layout.hpp"
#include "track/trace/placing.hpp"

namespace rally86 {

namespace {

/// The cells that lie in some block of them of the given size.
CellSet cells_in_blocks(const CellSet& cells, Size size) {
    CellSet found;
    cells.for_each([&](Point corner) {
        const Rect block = Rect::of(size, corner);
        const CellSet part = CellSet::where(block, [&](Point at) { return cells.contains(at); });
        if (part.size() == size.width * size.height) {
            found = found | part;
        }
    });
    return found;
}

/// The largest piece of road that is two or more cells wide. It is empty unless it is much of the
/// road, since the light parts of a picture that is no map are scattered.
CellSet main_road_of(const ScaledPicture& scaled) {
    CellSet largest;
    const CellSet road = cells_holding(scaled.signs, sign::road);
    CellSet left = cells_in_blocks(road, {2, 2});
    while (!left.empty()) {
        CellSet piece{left.nth(0)};
        piece.spread_over(left);
        left = left - piece;
        largest = piece.size() > largest.size() ? piece : largest;
    }
    return 2 * largest.size() > road.size() ? largest : CellSet{};
}

/// All that a road goes round.
CellSet islands_in(const CellSet& road) {
    const CellSet rest = CellSet::where(whole_screen, [&](Point at) { return !road.contains(at); });
    CellSet rim = rest & CellSet::where(whole_screen, [](Point at) {
                      return !whole_screen.inset(1, 1).contains(at);
                  });
    rim.spread_over(rest);
    return rest - rim;
}

/// True for a rectangle, an L or the like: its sides are level or upright, and it is compact.
bool is_shaped_like_a_room(const Curve& line) {
    int square_steps = 0;
    for (int index = 0; index < count_of(line); ++index) {
        const Vec way = normalised(item_round(line, index + 1) - item(line, index));
        square_steps += std::min(std::abs(way.x), std::abs(way.y)) < 0.15 ? 1 : 0;
    }
    const Vec size = bounds_of(line).size();
    return square_steps > 0.85 * count_of(line) && signed_area_of(line) > 0.55 * size.x * size.y;
}

/// True if a line bends outwards by more than a sixth of a turn in all, as no oval does.
bool is_winding(const Curve& line) {
    const Curve coarse = resampled(line, 48);
    double outwards = 0;
    for (int index = 0; index < count_of(coarse); ++index) {
        const Vec before = normalised(item(coarse, index) - item_round(coarse, index - 1));
        const Vec after = normalised(item_round(coarse, index + 1) - item(coarse, index));
        outwards += cross_product(before, after) < 0 ? magnitude(after - before) : 0;
    }
    return outwards > 1;
}

/// True if a line keeps near to the outer edge of the road round it, as a second outline does. A
/// circuit in a frame does not.
bool follows_outer_edge(const CellSet& road, const Curve& line_in_cells) {
    const CellSet within = road | islands_in(road);
    Curve edge;
    (road.grown() - within).for_each([&](Point cell) {
        edge.push_back(centre_of_square(cell) * cell_in_pixels);
    });
    if (edge.empty()) {
        return false;
    }
    const Vec size = bounds_of(edge).size();
    const double widest_road = 0.3 * std::min(size.x, size.y);
    return std::ranges::all_of(line_in_cells, [&](Vec place) {
        return std::ranges::any_of(
            edge, [&](Vec wall) { return magnitude(wall - place * cell_in_pixels) < widest_road; });
    });
}

} // namespace

bool has_true_road(const ScaledPicture& scaled, const Curve& line) {
    Curve in_cells;
    CellSet under_line;
    for (const Vec place : line) {
        in_cells.push_back(place * to_vec(scaled.signs.size()) / to_vec(scaled.picture_size));
        if (const Point cell = square_at(in_cells.back()); scaled.signs.contains(cell)) {
            under_line.insert(cell);
        }
    }
    const CellSet inside = CellSet::where(scaled.signs.area(), [&](Point cell) {
        return encloses(in_cells, centre_of_square(cell));
    });
    const CellSet road = main_road_of(scaled);
    const CellSet islands = islands_in(road) & inside;
    const auto percent_in = [](const CellSet& part, const CellSet& whole) {
        return 100 * (whole & part).size() / std::max(whole.size(), 1);
    };
    // The line is the middle of the road.
    if (percent_in(road, under_line) >= 80) {
        return percent_in(islands | road, inside) >= 95 && !islands.empty();
    }
    // The line is the wall round the road.
    if (percent_in(inside, road) >= 90) {
        const bool has_obstacles = !cells_in_blocks(scaled.solid & islands, {3, 2}).empty();
        return scaled.ground == PictureGround::walls || has_obstacles ||
               is_shaped_like_a_room(line);
    }
    // The line is the edge of an island.
    return scaled.ground == PictureGround::outlined_road && percent_in(islands, inside) >= 90 &&
           (!is_winding(line) || follows_outer_edge(road, in_cells));
}

bool has_true_road(const ScaledPicture& scaled, TraceFault fault) {
    // Blocks on open paper are an arena with no border, but lines and words there are no map.
    if (scaled.ground == PictureGround::open_paper &&
        (scaled.has_fine_lines || fault != TraceFault::no_line)) {
        return false;
    }
    return !main_road_of(scaled).empty();
}

} // namespace rally86
