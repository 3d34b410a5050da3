#include "track/circuit.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// Follows distances that have one end, from that end round to it again, turning as seldom as it
/// can.
Route follow(const Course& course, const LapDistances& distances, Point end,
             const Avoided& avoided) {
    Route route{end};
    LapProgress progress;
    Point heading = course.forward;
    for (int left = distances.moves_left(end, progress); left > 1; --left) {
        const Point from = route.back();
        const auto leads_on = [&](Point step) {
            const auto move = course.terrain.move(from, step);
            if (!move || avoided.includes(course, *move)) {
                return false;
            }
            LapProgress after = progress;
            const bool voided = after.advance(course, *move) == LapEvent::voided;
            const bool same_lap = !voided && after.laps == 0 && after.owed() <= 1;
            return same_lap && distances.moves_left(move->to, after) == left - 1;
        };
        if (is_diagonal(heading) || !leads_on(heading)) {
            heading = *std::ranges::find_if(all_steps, leads_on);
        }
        const Move move = course.terrain.move(from, heading).value();
        route.push_back(move.to);
        progress.advance(course, move);
    }
    route.push_back(end);
    return route;
}

/// The shortest lap of fewer than `limit` moves, or an empty route.
///
/// A lap must end where it began, so each cell of the line needs a search of its own. One search
/// to the whole line gives a lower bound for each cell, and that rules out most of them.
Route shortest_lap(const Course& course, const CellSet& reachable, const Avoided& avoided,
                   int limit = no_way) {
    const LapDistances bounds{course, all_ends(course), avoided};
    const auto bound = [&](Point cell) { return bounds.moves_left(cell, {}); };
    std::vector<Point> ends = (course.line & reachable).cells();
    std::ranges::sort(ends, {}, [&](Point cell) { return std::pair{bound(cell), cell}; });

    Route best;
    for (const Point end : ends) {
        if (bound(end) >= limit) {
            break;
        }
        const LapDistances distances{course, {{end}}, avoided};
        if (const int moves = distances.moves_left(end, {}); moves < limit) {
            limit = moves;
            best = follow(course, distances, end, avoided);
        }
    }
    return best;
}

/// Which way a closed route turns as seen on screen, by the sign of its area.
Direction direction_of(const Route& route) {
    int area = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        area += route[index - 1].x * route[index].y - route[index].x * route[index - 1].y;
    }
    return area >= 0 ? Direction::clockwise : Direction::counterclockwise;
}

bool starts_behind(const Circuit& circuit, const Layout& layout) {
    return std::ranges::any_of(marked_cars, [&](CarId car) {
        const LineDistance line = distance_to_line(circuit.course, layout.starts[car]);
        // Checkpoints can forbid a short way round to the line, such as half a figure-eight. A car
        // just past the line is not behind it by that way.
        const bool past = !circuit.course.checkpoints.empty() && line.ahead < line.behind;
        return 2 * line.behind < circuit.lap_length() && !past;
    });
}

} // namespace

std::optional<Circuit> find_circuit(const Layout& layout, Direction direction) {
    const CellSet reachable = flood(layout.terrain, layout.starts[CarId::first]);
    Circuit circuit{course_of(layout), {}};
    circuit.shortest_lap = shortest_lap(circuit.course, reachable, {});

    // The other way wins if checkpoints make it shorter, or if this way runs against `direction`
    // and checkpoints do not make that one longer.
    const bool ordered = circuit.course.checkpoints.size() >= 2;
    const bool runs_right = direction_of(circuit.shortest_lap) == direction;
    if (ordered || !runs_right || circuit.shortest_lap.empty()) {
        Course reversed = circuit.course;
        reversed.forward = -reversed.forward;
        const bool compared = ordered && !circuit.shortest_lap.empty();
        const int limit = compared ? circuit.lap_length() + (runs_right ? 0 : 1) : no_way;
        if (Route lap = shortest_lap(reversed, reachable, {}, limit); !lap.empty()) {
            circuit = {std::move(reversed), std::move(lap)};
        }
    }
    if (circuit.shortest_lap.empty()) {
        return std::nullopt;
    }

    if (first_slip(layout.terrain, circuit.shortest_lap)) {
        Route clean =
            shortest_lap(circuit.course, reachable, {.slips = true}, circuit.lap_length() + 1);
        if (!clean.empty()) {
            circuit.shortest_lap = std::move(clean);
        }
    }
    circuit.starts_behind = starts_behind(circuit, layout);
    return circuit;
}

LineDistance distance_to_line(const Course& course, Point from) {
    const Reach reach = Reach::from(course.terrain.without(course.line), CellSet{from});
    LineDistance nearest;
    for (const Point cell : course.line.cells()) {
        course.terrain.for_each_move_onto(cell, reach.all(), [&](Move move) {
            if (const int along = dot(move.to - move.from, course.forward); along != 0) {
                int& side = along > 0 ? nearest.behind : nearest.ahead;
                side = std::min(side, reach.moves_at(move.from) + 1);
            }
        });
    }
    return nearest;
}

std::optional<Point> first_slip(const Terrain& terrain, const Route& route) {
    const auto found = std::ranges::adjacent_find(
        route, [&](Point from, Point to) { return terrain.is_slip({from, to}); });
    return found == route.end() ? std::nullopt : std::optional{*found};
}

} // namespace rally86
