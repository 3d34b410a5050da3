#include "track/shortest_lap.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// Breaks ties between equal laps, so the order never changes.
constexpr std::array<Point, 8> steps_by_preference{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Drives from a cell of the line round to it again, by the distances to that cell alone. It keeps
/// to a row or a column for as long as it can.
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
            heading = *std::ranges::find_if(steps_by_preference, leads_on);
        }
        const Move move = course.terrain.move(from, heading).value();
        route.push_back(move.to);
        progress.advance(course, move);
    }
    route.push_back(end);
    return route;
}

} // namespace

// A lap must end where it began, so each cell of the line needs a search of its own. One search to
// the whole line gives a lower bound for each cell, and that rules out most of them.
LapSearch find_shortest_lap(const Course& course, const CellSet& reachable, const Avoided& avoided,
                            int limit) {
    LapSearch search{.to_line = {course, all_ends(course), avoided}, .lap = {}};
    const auto bound = [&](Point cell) { return search.to_line.moves_left(cell, {}); };
    std::vector<Point> ends = (course.line & reachable).cells();
    std::ranges::sort(ends, {}, [&](Point cell) { return std::pair{bound(cell), cell}; });

    for (const Point end : ends) {
        if (bound(end) >= limit) {
            break;
        }
        const LapDistances distances{course, {{end}}, avoided};
        if (const int moves = distances.moves_left(end, {}); moves < limit) {
            limit = moves;
            search.lap = follow(course, distances, end, avoided);
        }
    }
    return search;
}

} // namespace rally86
