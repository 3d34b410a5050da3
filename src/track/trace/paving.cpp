#include "track/trace/paving.hpp"

#include "track/trace/placing.hpp"

namespace rally86 {

namespace {

/// The middles of two roads that are three cells wide, with a wall between them.
constexpr int least_cells_apart = 4;

/// A cell under the middle of the road.
struct PathCell {
    Point at;
    /// The point of the centre line that it leads to.
    int point = 0;
    bool is_underground = false;
};

using CellPath = std::vector<PathCell>;

/// A closed path with no diagonal steps.
CellPath path_under(const Curve& line) {
    CellPath path;
    Point at = square_at(line.back());
    for (int point = 0; point < count_of(line); ++point) {
        const Vec from = item_round(line, point - 1);
        const Vec to = item(line, point);
        for (const Point goal = square_at(to); at != goal;) {
            const Point across = at + Point{goal.x > at.x ? 1 : -1, 0};
            const Point down = at + Point{0, goal.y > at.y ? 1 : -1};
            const auto error = [&](Point cell) {
                return std::abs(cross_product(to - from, centre_of_square(cell) - from));
            };
            at = at.y == goal.y || (at.x != goal.x && error(across) < error(down)) ? across : down;
            path.push_back({at, point});
        }
    }
    return path;
}

/// Takes the path underground where the point `under` passes the point `over`. Returns the mouths.
std::optional<CellSet> dig_tunnel(CellPath& path, int under, int over) {
    constexpr int longest_half = 14;
    const auto index_of = [&path](int point) {
        return static_cast<int>(std::ranges::lower_bound(path, point, {}, &PathCell::point) -
                                path.begin());
    };
    const auto cell = [&path](int index) { return item_round(path, index).at; };
    CellSet above;
    for (int step = -longest_half; step <= longest_half; ++step) {
        above.insert(cell(index_of(over) + step));
    }
    above = grown_by(above, least_cells_apart - 1);
    const int middle = index_of(under);
    const Point way = cell(middle + 6) - cell(middle - 6);
    const Point ahead = std::abs(way.x) >= std::abs(way.y) ? Point{way.x > 0 ? 1 : -1, 0}
                                                           : Point{0, way.y > 0 ? 1 : -1};
    const Point side{ahead.y, ahead.x};
    CellSet mouths;
    for (const int sense : {-1, 1}) {
        // The road ends with a step straight into the mouth, so that the mouth spans it.
        int end = middle;
        for (; above.contains(cell(end)) || cell(end + sense) != cell(end) + ahead * sense;
             end += sense) {
            if (std::abs(end - middle) > longest_half) {
                return std::nullopt;
            }
            item_round(path, end).is_underground = true;
        }
        const Point mouth = cell(end) - ahead * sense;
        mouths.insert_all(std::array{mouth - side, mouth, mouth + side});
    }
    return mouths;
}

/// True if two stretches meet, other than round the tip of a hairpin.
bool has_merging_stretches(const CellPath& path) {
    constexpr int longest_tip = 14;
    for (int one = 0; one < count_of(path); ++one) {
        for (int other = 0; other < one; ++other) {
            const PathCell& a = item(path, one);
            const PathCell& b = item(path, other);
            if (distance(a.at, b.at) < least_cells_apart && !a.is_underground &&
                !b.is_underground && steps_between(one, other, count_of(path)) > longest_tip) {
                return true;
            }
        }
    }
    return false;
}

/// The cells round one, in order.
constexpr std::array<Point, 8> ring_of_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// True if a cell lies along one edge of the road, and is not the end of a thin wall.
bool may_widen_into(const CellSet& road, Point cell) {
    int beside = 0;
    int edges = 0;
    for (int index = 0; index < count_of(ring_of_steps); ++index) {
        if (road.contains(cell + item(ring_of_steps, index))) {
            ++beside;
            edges += road.contains(cell + item_round(ring_of_steps, index + 1)) ? 0 : 1;
        }
    }
    return edges == 1 && Range{2, 5}.contains(beside);
}

/// The cells that lie in a block of three by three.
CellSet broad_part_of(const CellSet& cells) {
    const CellSet outside =
        CellSet::where(whole_screen, [&](Point at) { return !cells.contains(at); });
    return (cells - outside.grown()).grown();
}

} // namespace

std::optional<PavedRoad> pave(const Curve& line, int kept_open) {
    CellPath path = path_under(line);
    PavedRoad road;
    for (const auto [first, second] : crossings_of(line)) {
        const bool first_is_under = steps_between(first, kept_open, count_of(line)) >
                                    steps_between(second, kept_open, count_of(line));
        const auto mouths =
            first_is_under ? dig_tunnel(path, first, second) : dig_tunnel(path, second, first);
        if (!mouths) {
            return std::nullopt;
        }
        road.tunnels.push_back(*mouths);
    }
    if (has_merging_stretches(path)) {
        return std::nullopt;
    }
    for (const PathCell& cell : path) {
        if (!cell.is_underground) {
            road.cells.insert(cell.at);
        }
    }
    road.cells = road.cells.grown();
    return road;
}

PavedRoad widened(PavedRoad road, const Curve& line) {
    // A wider road would blur the bends.
    constexpr Vec half_width{2.9, 2.02};
    CellSet mouths;
    for (const CellSet& tunnel : road.tunnels) {
        mouths = mouths | tunnel;
    }
    Curve in_open;
    std::ranges::copy_if(resampled(line, 3 * count_of(line)), std::back_inserter(in_open),
                         [&](Vec place) { return road.cells.contains(square_at(place)); });
    // The nearest cells come first, so that a wall is left midway between two stretches.
    std::vector<std::pair<double, Point>> verge;
    (cells_in(whole_screen) - road.cells - mouths.grown()).for_each([&](Point cell) {
        double nearest = 1;
        for (const Vec place : in_open) {
            const Vec way = (centre_of_square(cell) - place) / half_width;
            nearest = std::min(nearest, dot_product(way, way));
        }
        if (nearest < 1) {
            verge.emplace_back(nearest, cell);
        }
    });
    std::ranges::sort(verge);
    for (const auto& [nearness, cell] : verge) {
        if (may_widen_into(road.cells, cell)) {
            road.cells.insert(cell);
        }
    }
    road.cells = broad_part_of(road.cells);
    // A tooth of wall would catch a car that runs along the edge.
    (cells_in(whole_screen) - road.cells - mouths.grown()).for_each([&](Point cell) {
        const auto is_between = [&](Point step) {
            return road.cells.contains(cell + step) && road.cells.contains(cell - step);
        };
        if ((is_between({1, 0}) || is_between({0, 1})) && may_widen_into(road.cells, cell)) {
            road.cells.insert(cell);
        }
    });
    return road;
}

} // namespace rally86
