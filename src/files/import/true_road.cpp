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

/// How much of `whole` lies in `part`.
int percent_in(const CellSet& part, const CellSet& whole) {
    return 100 * (whole & part).size() / std::max(whole.size(), 1);
}

/// The road of a scaled picture.
struct ScaledRoad {
    CellSet all;
    /// Where it is two or more cells wide.
    CellSet wide;
    /// The largest piece of that, if it is most of the road.
    CellSet main = {};

    bool is_wide_throughout() const { return percent_in(wide, all) >= 96; }
};

ScaledRoad scaled_road_of(const ScaledPicture& scaled) {
    const CellSet all = cells_holding(scaled.signs, sign::road);
    ScaledRoad road{all, cells_in_blocks(all, {2, 2})};
    for (CellSet left = road.wide; !left.empty();) {
        CellSet piece{left.nth(0)};
        piece.spread_over(left);
        left = left - piece;
        road.main = percent_in(piece, all) > 50 ? piece : road.main;
    }
    return road;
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

/// True if nearly all of a line is level or upright, as walls are.
bool is_rectilinear(const Curve& line) {
    int square_steps = 0;
    for (int index = 0; index < count_of(line); ++index) {
        const Vec way = normalised(item_round(line, index + 1) - item(line, index));
        square_steps += std::min(std::abs(way.x), std::abs(way.y)) < 0.15 ? 1 : 0;
    }
    return square_steps > 0.85 * count_of(line);
}

/// True for a rectangle, an L or the like.
bool is_shaped_like_a_room(const Curve& line) {
    const Vec size = bounds_of(line).size();
    return is_rectilinear(line) && signed_area_of(line) > 0.55 * size.x * size.y;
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

/// A traced line, laid over the scaled picture.
struct ScaledLine {
    Curve places;
    CellSet under;
    CellSet inside;
};

ScaledLine scaled_line_of(const ScaledPicture& scaled, const Curve& line) {
    ScaledLine on_grid;
    for (const Vec place : line) {
        on_grid.places.push_back(place * to_vec(scaled.signs.size()) / to_vec(scaled.picture_size));
        if (const Point cell = square_at(on_grid.places.back()); scaled.signs.contains(cell)) {
            on_grid.under.insert(cell);
        }
    }
    on_grid.inside = CellSet::where(scaled.signs.area(), [&](Point cell) {
        return encloses(on_grid.places, centre_of_square(cell));
    });
    return on_grid;
}

/// True if the road round a line is only the paper within a frame. A frame is a rectangle, and the
/// line does not keep near to it, as it would to a second outline.
bool lies_in_frame(const CellSet& road, const ScaledLine& line) {
    const CellSet within = road | islands_in(road);
    Curve centres;
    std::ranges::transform(within.cells(), std::back_inserter(centres), centre_of_square);
    const CurveBounds frame = bounds_of(centres);
    const Vec size = frame.size() + Vec{1, 1};
    const double widest_road = 0.3 * std::min(size.x * cell_in_pixels.x, size.y * cell_in_pixels.y);
    const auto is_far_from_frame = [&](Vec place) {
        const Vec before = (place - frame.least) * cell_in_pixels;
        const Vec after = (frame.most - place) * cell_in_pixels;
        return std::min({before.x, before.y, after.x, after.y}) > widest_road;
    };
    return within.size() > 0.94 * size.x * size.y &&
           std::ranges::any_of(line.places, is_far_from_frame);
}

/// True if a line has faded in scaling, as a fine one does beside dark margins. The lost marks then
/// lie along it, and not all over as noise does.
bool has_faded(const ScaledLine& line, const ScaledPicture& scaled, const ScaledRoad& road) {
    const CellSet near_marks = scaled.lost_marks.grown();
    return scaled.ground == PictureGround::walls && percent_in(near_marks, line.under) >= 70 &&
           percent_in(near_marks, road.all - line.under.grown().grown()) < 50;
}

/// True if a line is the edge of an island in the road, and is not a circuit in a frame.
bool is_edge_of_island(const Curve& line, const ScaledLine& on_grid, const ScaledPicture& scaled,
                       const ScaledRoad& road) {
    const bool is_all_one_road =
        scaled.ground == PictureGround::outlined_road && percent_in(road.wide, road.all) >= 90;
    const CellSet& ring = is_all_one_road ? road.all : road.main;
    const CellSet islands = islands_in(ring);
    if (scaled.ground == PictureGround::open_paper || percent_in(islands, on_grid.inside) < 90) {
        return false;
    }
    return percent_in(on_grid.inside, islands) < 45 || !is_winding(line) || is_rectilinear(line) ||
           !lies_in_frame(ring, on_grid);
}

} // namespace

bool has_true_road(const ScaledPicture& scaled, const Curve& line) {
    const ScaledLine on_grid = scaled_line_of(scaled, line);
    const ScaledRoad road = scaled_road_of(scaled);
    const CellSet islands = islands_in(road.main);
    const bool is_walled_road = scaled.ground == PictureGround::walls && road.is_wide_throughout();
    const CellSet infield = on_grid.inside - on_grid.under.grown();
    const bool has_walls_within = percent_in(scaled.solid, infield) >= 15;
    const int on_road = percent_in(road.wide, on_grid.under);
    const bool crosses_walls = on_road >= 30 && percent_in(scaled.solid, on_grid.under) >= 15;
    // A drawn circuit has paper within it, and does not run through both road and thick walls.
    if (is_walled_road && (has_walls_within || crosses_walls)) {
        return true;
    }
    // Only the paper is left of a faded circuit. But a faded box or small ring is a marking on an
    // arena's floor.
    if (!has_walls_within && has_faded(on_grid, scaled, road) && !is_rectilinear(line) &&
        (is_winding(line) || percent_in(on_grid.inside, road.all) > 30)) {
        return false;
    }
    // The line is the middle of the road, though it may cut across the islands of a fork.
    if (on_road >= 60 && percent_in(islands | road.main, on_grid.inside) >= 95 &&
        !(islands & on_grid.inside).empty()) {
        return true;
    }
    // The line is the middle of a road that has a break. A road in dark walls may have a gap to
    // jump, but between outlines the break is only a start line, which must not become a wall.
    if (on_road >= 80) {
        return is_walled_road;
    }
    // The line is the wall round one of several pieces of road, which tunnels may join.
    if (scaled.ground == PictureGround::outlined_road && road.is_wide_throughout() &&
        road.main.empty() && percent_in(road.all, on_grid.inside) >= 60 &&
        percent_in(on_grid.inside, road.all) < 60) {
        return true;
    }
    // The line is the wall round the road.
    if (percent_in(on_grid.inside, road.main) >= 90) {
        const CellSet solids = scaled.solid & (islands | infield);
        const bool has_obstacles =
            !(cells_in_blocks(solids, {3, 2}) | cells_in_blocks(solids, {2, 3})).empty();
        return scaled.ground == PictureGround::walls || has_obstacles ||
               is_shaped_like_a_room(line);
    }
    return is_edge_of_island(line, on_grid, scaled, road);
}

bool has_true_road(const ScaledPicture& scaled, TraceFault fault) {
    // Blocks on open paper are an arena with no border, but lines and words there are no map.
    if (scaled.ground == PictureGround::open_paper &&
        (scaled.has_fine_lines || fault != TraceFault::no_line)) {
        return false;
    }
    const ScaledRoad road = scaled_road_of(scaled);
    return !road.main.empty() || road.is_wide_throughout();
}

} // namespace rally86
