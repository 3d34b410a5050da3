#include "track/orientation.hpp"

#include <algorithm>

namespace rally86 {

namespace {

std::optional<Circuit> circuit_under(int limit, Course course, const CellSet& reachable) {
    LapSearch search = find_shortest_lap(course, reachable, {}, limit);
    if (search.lap.empty()) {
        return std::nullopt;
    }
    return Circuit{std::move(course), std::move(search.to_line), std::move(search.lap),
                   search.turns};
}

/// Two or more checkpoints make the shorter way win. Otherwise, or in a tie, `direction` decides.
std::optional<Circuit> choose_way_round(const Course& course, const CellSet& reachable,
                                        Direction direction) {
    Course reversed = course;
    reversed.forward = -course.forward;
    std::optional<Circuit> one_way = circuit_under(no_way, course, reachable);
    if (!one_way) {
        return circuit_under(no_way, reversed, reachable);
    }
    const bool ordered = course.checkpoints.size() >= 2;
    const bool as_asked = direction_of(one_way->shortest_lap) == direction;
    if (as_asked && !ordered) {
        return one_way;
    }
    const int to_beat = one_way->lap_length() + (as_asked ? 0 : 1);
    std::optional<Circuit> other_way =
        circuit_under(ordered ? to_beat : no_way, reversed, reachable);
    return other_way ? std::move(other_way) : std::move(one_way);
}

/// Takes a lap that slips through no diagonal gap, if there is one as short.
void avoid_slips(Circuit& circuit, const CellSet& reachable) {
    if (!first_slip(circuit.course.terrain, circuit.shortest_lap)) {
        return;
    }
    Route clean =
        find_shortest_lap(circuit.course, reachable, {.slips = true}, circuit.lap_length() + 1).lap;
    if (!clean.empty()) {
        circuit.shortest_lap = std::move(clean);
    }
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

Direction direction_of(const Route& route) {
    int area = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        area += route[index - 1].x * route[index].y - route[index].x * route[index - 1].y;
    }
    return area >= 0 ? Direction::clockwise : Direction::counterclockwise;
}

std::optional<Circuit> find_circuit(const Layout& layout, Direction direction) {
    const CellSet reachable = flood(layout.terrain, layout.starts[CarId::first]);
    std::optional<Circuit> circuit = choose_way_round(course_of(layout), reachable, direction);
    if (circuit) {
        avoid_slips(*circuit, reachable);
        circuit->starts_behind = starts_behind(*circuit, layout);
    }
    return circuit;
}

} // namespace rally86
