#include "track/track.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace rally86 {

namespace {

constexpr int least_lap_length = 16;
constexpr int least_arena_cells = 50;

void check_line_is_straight(const Layout& layout, Problems& problems) {
    const std::vector<Point> cells = layout.finish.cells();
    if (cells.empty()) {
        problems.push_back({Message{"problem.no_finish"}});
        return;
    }
    // The line is the row or column that holds the most of them; the fault is a cell off it.
    CellSet best;
    for (const Point cell : cells) {
        for (const Rect line : {Rect{cell.x, 0, 1, screen_size.height}, whole_screen.row(cell.y)}) {
            CellSet found;
            for (const Point place : line) {
                if (layout.finish.contains(place)) {
                    found.insert(place);
                }
            }
            best = found.size() > best.size() ? found : best;
        }
    }
    if (best != layout.finish) {
        problems.push_back({Message{"problem.crooked_finish"}, (layout.finish - best).nth(0)});
    }
}

void check_all_is_reachable(const Layout& layout, Problems& problems) {
    const Course course = course_of(layout);
    const CellSet reachable = flood(layout.terrain, layout.starts[CarId::first]);
    for (const CarId car : marked_cars) {
        const Point start = layout.starts[car];
        if (course.line.contains(start)) {
            problems.push_back({Message{"problem.start_on_line", encode(sign_of(car))}, start});
        } else if ((flood(layout.terrain, start) & layout.finish).empty()) {
            problems.push_back(
                {Message{"problem.unreachable_finish", encode(sign_of(car))}, start});
        }
    }
    if (first_error(problems) != nullptr) {
        return;
    }
    for (const char32_t digit : course.checkpoints) {
        CellSet cells;
        for (const Point cell : layout.signs.area()) {
            if (layout.signs[cell] == digit) {
                cells.insert(cell);
            }
        }
        if ((cells & reachable).empty()) {
            problems.push_back(
                {Message{"problem.unreachable_checkpoint", encode(digit)}, cells.nth(0)});
        }
    }
}

void check_starts(const Layout& layout, const Circuit& circuit, Problems& problems) {
    const Course& course = circuit.course;
    const Point first = layout.starts[CarId::first];
    const Point second = layout.starts[CarId::second];
    const LineDistance one = distance_to_line(course, first);
    const LineDistance two = distance_to_line(course, second);
    const int apart =
        Reach::from(course.terrain.without(course.line), CellSet{first}).moves_at(second);
    const auto faces = [apart](LineDistance rear, LineDistance front) {
        return rear.behind < rear.ahead && front.ahead < front.behind &&
               rear.behind + front.ahead < apart;
    };
    if (faces(one, two) || faces(two, one)) {
        problems.push_back({Message{"problem.starts_on_two_sides"}, second});
    } else if (!flood(layout.terrain, first).contains(second)) {
        problems.push_back({Message{"problem.cars_cannot_meet"}, second});
    } else if (std::abs(one.behind - two.behind) > 1 && std::max(one.behind, two.behind) < no_way) {
        const CarId nearer = one.behind < two.behind ? CarId::first : CarId::second;
        problems.push_back(warning(Message{"problem.unfair_start", encode(sign_of(nearer)),
                                           std::abs(one.behind - two.behind)},
                                   layout.starts[nearer]));
    }
}

void check_lap(const Layout& layout, const Circuit& circuit, Problems& problems) {
    if (circuit.lap_length() < least_lap_length) {
        problems.push_back({Message{"problem.short_lap", circuit.lap_length(), least_lap_length},
                            circuit.shortest_lap.front()});
        return;
    }
    check_starts(layout, circuit, problems);
    if (const auto slip = first_slip(layout.terrain, circuit.shortest_lap)) {
        problems.push_back(warning(Message{"problem.diagonal_gap"}, slip));
    }
    char32_t expected = U'1';
    for (const char32_t digit : circuit.course.checkpoints) {
        if (digit != expected) {
            problems.push_back(warning(Message{"problem.skipped_checkpoint", encode(expected)}));
        }
        expected = digit + 1;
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

void check_arena(const Layout& layout, Problems& problems) {
    const CellSet reachable = flood(layout.terrain, layout.starts[CarId::first]);
    if (!reachable.contains(layout.starts[CarId::second])) {
        problems.push_back({Message{"problem.cars_cannot_meet"}, layout.starts[CarId::second]});
    } else if (reachable.size() < least_arena_cells) {
        problems.push_back({Message{"problem.small_arena", reachable.size(), least_arena_cells}});
    }
    for (const Point cell : layout.signs.area()) {
        if (layout.signs[cell] == sign::finish || is_checkpoint(layout.signs[cell])) {
            problems.push_back(warning(Message{"problem.lap_marks_in_arena"}, cell));
            return;
        }
    }
}

void check_labels(const TrackDraft& draft, Problems& problems) {
    const Size size = draft.size();
    const Rect map{0, 0, size.width, size.height};
    const auto outside = std::ranges::find_if(draft.labels, [&](const Label& label) {
        return !map.contains(label.at) || label.at.x + width_of(printable(label.text)) > size.width;
    });
    if (outside != draft.labels.end()) {
        problems.push_back(warning(Message{"problem.label_off_map", shorten(outside->text, 20)}));
    }
}

CheckedTrack verdict(Track track, Problems problems) {
    const bool sound = first_error(problems) == nullptr;
    return {sound ? std::make_shared<const Track>(std::move(track)) : nullptr, std::move(problems)};
}

} // namespace

CheckedTrack check_track(const TrackDraft& draft) {
    Problems problems;
    auto layout = read_layout(draft, problems);
    if (!layout) {
        return {nullptr, problems};
    }
    Track track{draft, std::move(*layout), {}};
    if (draft.game == Game::rally) {
        check_arena(track.layout, problems);
    } else {
        add_circuit(track, problems);
    }
    if (track.circuit) {
        check_lap(track.layout, *track.circuit, problems);
    }
    check_labels(draft, problems);
    return verdict(std::move(track), std::move(problems));
}

bool is_slow_to_check(const TrackDraft& draft) {
    constexpr int most_quick_visits = 60'000;
    Problems problems;
    const auto layout = read_layout(draft, problems);
    if (!layout || draft.game != Game::track || layout->finish.empty()) {
        return false;
    }
    const Course course = course_of(*layout);
    return course.line.size() * (count_of(course.checkpoints) + 1) * course.terrain.open.size() >
           most_quick_visits;
}

CheckedTrack admit_track(const TrackDraft& draft, LapRule laps) {
    Problems problems;
    auto layout = read_layout(draft, problems);
    if (!layout) {
        return {nullptr, problems};
    }
    Track track{draft, std::move(*layout), {}};
    if (draft.game == Game::track) {
        add_circuit(track, problems);
    }
    return verdict(std::move(track), laps == LapRule::any_finish_cell ? Problems{} : problems);
}

std::string fingerprint(const Track& track) {
    std::uint64_t hash = 0xCBF29CE484222325U; // FNV-1a, a number at a time
    const auto mix = [&hash](auto number) {
        hash = (hash ^ static_cast<std::uint32_t>(number)) * 0x100000001B3U;
    };
    mix(track.layout.signs.size().width);
    for (const char32_t mark : track.layout.signs.values()) {
        mix(mark);
    }
    for (const CarId car : marked_cars) {
        mix(track.layout.starts[car].x);
        mix(track.layout.starts[car].y);
    }
    if (track.circuit) {
        mix(track.circuit->course.forward.x);
        mix(track.circuit->course.forward.y);
    } else {
        mix(track.draft.obstacles);
        mix(track.draft.obstacles_per_flag);
    }
    return fmt::format("{:016x}", hash);
}

} // namespace rally86
