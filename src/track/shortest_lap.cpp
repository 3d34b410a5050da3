#include "track/shortest_lap.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// Breaks ties between equal laps, so the order never changes.
constexpr std::array<Point, 8> steps_by_preference{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Drives from the end of a lap round to it again, by the distances to that cell alone. It keeps to
/// a row or a column for as long as it can.
Route trace_route(const Course& course, const LapDistances& distances, LapEnd end,
                  const Avoided& avoided) {
    Route route{end.cell};
    LapProgress progress = end.next_lap();
    Point heading = course.forward;
    for (int left = distances.moves_left(end.cell, progress); left > 0;) {
        const Point from = route.back();
        const auto leads_on = [&](Point step) {
            const auto move = course.terrain.move(from, step);
            if (!move || avoided.includes(course, *move)) {
                return false;
            }
            LapProgress after = progress;
            const LapEvent event = after.advance(course, *move);
            if (event == LapEvent::completed) {
                return move->to == end.cell && move->turns() == left;
            }
            const bool same_lap = event != LapEvent::voided && after.owed() <= 1;
            return same_lap && distances.moves_left(move->to, after) == left - move->turns();
        };
        if (is_diagonal(heading) || !leads_on(heading)) {
            heading = *std::ranges::find_if(steps_by_preference, leads_on);
        }
        const Move move = course.terrain.move(from, heading).value();
        move.for_each_hop([&](Hop hop) { route.push_back(hop.to); });
        progress.advance(course, move);
        left -= move.turns();
    }
    return route;
}

} // namespace

// A lap must end where it began, so each cell of the line needs a search of its own. One search to
// the whole line gives a lower bound for each cell, and that rules out most of them.
LapSearch find_shortest_lap(const Course& course, const CellSet& reachable, const Avoided& avoided,
                            int limit) {
    std::vector<LapEnd> ends = all_ends(course);
    LapSearch search{.to_line = {course, ends, avoided}, .lap = {}};
    const auto bound = [&](LapEnd end) {
        return search.to_line.moves_left(end.cell, end.next_lap());
    };
    std::erase_if(ends, [&](LapEnd end) { return !reachable.contains(end.cell); });
    std::ranges::sort(ends, {}, [&](LapEnd end) { return std::pair{bound(end), end.cell}; });
    for (const LapEnd end : ends) {
        if (bound(end) >= limit) {
            break;
        }
        const LapDistances distances{course, {end}, avoided};
        if (const int turns = distances.moves_left(end.cell, end.next_lap()); turns < limit) {
            limit = search.turns = turns;
            search.lap = trace_route(course, distances, end, avoided);
        }
    }
    return search;
}

} // namespace rally86
