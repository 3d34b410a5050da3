#include "track/circuit.hpp"

#include <algorithm>

namespace rally86 {

std::optional<Move> move_ahead(const Circuit& circuit, Point from, LapProgress progress) {
    const int moves_left = circuit.to_line.moves_left(from, progress);
    for (const Point step : all_steps) {
        const auto move = circuit.course.terrain.move(from, step);
        LapProgress after = progress;
        if (!move || (after.advance(circuit.course, *move) == LapEvent::voided &&
                      circuit.to_line.void_laps() == VoidLaps::avoided)) {
            continue;
        }
        const int left_after =
            after.laps > progress.laps ? 0 : circuit.to_line.moves_left(move->to, after);
        if (left_after + move->turns() <= moves_left) {
            return move;
        }
    }
    return std::nullopt;
}

Route way_ahead(const Circuit& circuit, Point from, LapProgress progress, int length) {
    Route way{from};
    while (count_of(way) <= length) {
        const auto move = move_ahead(circuit, way.back(), progress);
        if (!move) {
            break;
        }
        progress.advance(circuit.course, *move);
        move->for_each_hop([&](Hop hop) { way.push_back(hop.to); });
    }
    way.resize(std::min(way.size(), static_cast<std::size_t>(length) + 1));
    return way;
}

LineDistance distance_to_line(const Course& course, Point from) {
    const Reach reach = Reach::from(course.terrain.without(course.line), CellSet{from});
    LineDistance nearest;
    const auto arrive = [&](Hop onto_line, int moves) {
        if (const int along = dot(onto_line.step(), course.forward); along != 0) {
            int& side = along > 0 ? nearest.behind : nearest.ahead;
            side = std::min(side, moves);
        }
    };
    for (const Point cell : course.line.cells()) {
        course.terrain.for_each_step_onto(cell, reach.all(), [&](Move move) {
            arrive({move.from, move.to}, reach.moves_at(move.from) + 1);
        });
    }
    for (const Passage& passage : course.terrain.passages()) {
        const auto hop = std::ranges::find_if(
            passage.hops, [&](Hop each) { return course.line.contains(each.to); });
        if (hop != passage.hops.end()) {
            arrive(*hop, reach.moves_at(passage.from) + passage.turns);
        }
    }
    return nearest;
}

std::optional<Point> first_slip(const Terrain& terrain, const Route& route) {
    const auto found = std::ranges::adjacent_find(
        route, [&](Point from, Point to) { return terrain.is_slip(from, to); });
    return found == route.end() ? std::nullopt : std::optional{*found};
}

} // namespace rally86
