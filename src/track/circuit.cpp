#include "track/circuit.hpp"

#include <algorithm>

namespace rally86 {

Route way_ahead(const Circuit& circuit, Point from, LapProgress progress, int length) {
    const Course& course = circuit.course;
    Route way{from};
    const auto gains = [&](Point step) {
        const auto move = course.terrain.move(way.back(), step);
        LapProgress after = progress;
        if (!move || after.advance(course, *move) == LapEvent::voided) {
            return false;
        }
        return after.laps > progress.laps || circuit.to_line.moves_left(move->to, after) <
                                                 circuit.to_line.moves_left(move->from, progress);
    };
    while (count_of(way) <= length) {
        const auto step = std::ranges::find_if(all_steps, gains);
        if (step == all_steps.end()) {
            break;
        }
        const Move move = course.terrain.move(way.back(), *step).value();
        progress.advance(course, move);
        way.push_back(move.to);
    }
    return way;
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
