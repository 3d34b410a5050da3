#include "track/track.hpp"

#include "core/text.hpp"
#include "track/orientation.hpp"

namespace rally86 {

namespace {

void check_line_is_straight(const Layout& layout, Problems& problems) {
    const std::vector<Point> cells = layout.finish.cells();
    if (cells.empty()) {
        problems.push_back({Message{"problem.no_finish"}});
        return;
    }
    // The line is the row or column that holds the most of them; the fault is a cell off it.
    const auto is_finish = [&](Point cell) { return layout.finish.contains(cell); };
    CellSet best;
    for (const Point cell : cells) {
        for (const Rect line : {Rect{cell.x, 0, 1, screen_size.height}, whole_screen.row(cell.y)}) {
            const CellSet found = CellSet::where(line, is_finish);
            best = found.size() > best.size() ? found : best;
        }
    }
    if (best != layout.finish) {
        problems.push_back({Message{"problem.crooked_finish"}, (layout.finish - best).nth(0)});
    }
}

/// A flight over the line counts as reaching it.
bool reaches_finish(const Layout& layout, Point start) {
    const CellSet reachable = flood(layout.terrain, start);
    const auto passes_over = [&](const Passage& passage) {
        return reachable.contains(passage.from) && std::ranges::any_of(passage.hops, [&](Hop hop) {
                   return layout.finish.contains(hop.to);
               });
    };
    return !(reachable & layout.finish).empty() ||
           std::ranges::any_of(layout.terrain.passages(), passes_over);
}

void check_all_is_reachable(const Layout& layout, Problems& problems) {
    const Course course = course_of(layout);
    const CellSet reachable = flood_in_passing(layout.terrain, layout.starts[CarId::first]);
    for (const CarId car : marked_cars) {
        const Point start = layout.starts[car];
        if (course.line.contains(start)) {
            problems.push_back({Message{"problem.start_on_line", encode(sign_of(car))}, start});
        } else if (!reaches_finish(layout, start)) {
            problems.push_back(
                {Message{"problem.unreachable_finish", encode(sign_of(car))}, start});
        }
    }
    if (first_error(problems) != nullptr) {
        return;
    }
    for (const char32_t digit : course.checkpoints) {
        const CellSet cells = cells_holding(layout.signs, digit);
        if ((cells & reachable).empty()) {
            problems.push_back(
                {Message{"problem.unreachable_checkpoint", encode(digit)}, cells.nth(0)});
        }
    }
}

/// Finds the track's circuit, or adds the error that says why it has none.
void add_circuit(Track& track, Problems& problems) {
    check_line_is_straight(track.layout, problems);
    if (first_error(problems) == nullptr) {
        check_all_is_reachable(track.layout, problems);
    }
    if (first_error(problems) == nullptr) {
        track.circuit = find_circuit(track.layout, track.draft.direction);
        if (!track.circuit) {
            problems.push_back({Message{"problem.no_way_round"}, track.layout.finish.nth(0)});
        }
    }
}

} // namespace

CheckedTrack admit_track(const TrackDraft& draft, LapRule laps) {
    Problems problems;
    auto layout = read_layout(draft, problems);
    if (!layout) {
        return {nullptr, problems};
    }
    Track track{draft, std::move(*layout), {}};
    if (draft.is_circuit()) {
        add_circuit(track, problems);
    }
    if (!problems.empty() && laps == LapRule::full_circuit) {
        return {nullptr, problems};
    }
    return {std::make_shared<const Track>(std::move(track)), {}};
}

Point way_to_face(const Track& track, Point at, LapProgress progress) {
    const Point ahead = track.circuit ? way_ahead(*track.circuit, at, progress, 2).back() - at
                                      : Point{track.layout.signs.size().width / 2 - at.x, 0};
    if (std::abs(ahead.y) > std::abs(ahead.x)) {
        return {0, ahead.y < 0 ? -1 : 1};
    }
    return {ahead.x < 0 ? -1 : 1, 0};
}

} // namespace rally86
