#include "track/trace/paving.hpp"

#include "track/generate/brushes.hpp"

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
    const Point ahead = straight_step_along(centre_of_square(cell(middle + 6)) -
                                            centre_of_square(cell(middle - 6)));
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

} // namespace rally86
