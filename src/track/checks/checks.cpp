#include "track/checks/checks.hpp"

#include "core/text.hpp"
#include "track/checks/further_checks.hpp"

#include <cstdlib>

namespace rally86 {

namespace {

constexpr int least_lap_length = 16;
constexpr int least_arena_cells = 50;

void add(std::optional<Problem> problem, Problems& problems) {
    if (problem) {
        problems.push_back(std::move(*problem));
    }
}

/// True if the first problem is that the road does not lead on.
bool is_cut_off(const Problems& problems) {
    return !problems.empty() &&
           contains(names("no_way_round", "unreachable_finish", "unreachable_checkpoint"),
                    problems.front().code());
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
    const std::optional<Problem> left_out = road_left_out(layout, circuit);
    if (left_out && left_out->severity == Severity::error) {
        problems.push_back(*left_out);
        return;
    }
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
    // The turn is the cause of any road that is left out behind the checkpoint.
    const std::optional<Problem> turn = turn_at_checkpoint(layout, circuit);
    add(turn ? turn : left_out, problems);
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

void check_extra_start(const Track& track, CarId car, Point start, Problems& problems) {
    constexpr int most_fair_moves = 3;
    const std::string name = encode(sign_of(car));
    const Point first = track.layout.starts[CarId::first];
    if (!flood(track.layout.terrain, first).contains(start)) {
        problems.push_back({Message{"problem.cars_cannot_meet"}, start});
        return;
    }
    if (!track.circuit) {
        return;
    }
    const Circuit& circuit = *track.circuit;
    const int apart = std::abs(circuit.to_line.moves_left(start, circuit.at_start()) -
                               circuit.to_line.moves_left(first, circuit.at_start()));
    if (circuit.course.line.contains(start)) {
        problems.push_back({Message{"problem.start_on_line", name}, start});
    } else if (2 * apart > circuit.lap_length()) {
        problems.push_back({Message{"problem.starts_on_two_sides"}, start});
    } else if (apart > most_fair_moves) {
        problems.push_back(warning(Message{"problem.uneven_start", name, apart}, start));
    }
}

void check_labels(const TrackDraft& draft, Problems& problems) {
    const Size size = draft.size();
    const Rect map = Rect::of(size);
    const auto outside = std::ranges::find_if(draft.labels, [&](const Label& label) {
        return !map.contains(label.at) || label.at.x + width_of(printable(label.text)) > size.width;
    });
    if (outside != draft.labels.end()) {
        problems.push_back(warning(Message{"problem.label_off_map", shorten(outside->text, 20)}));
    }
    const Grid<char32_t> signs = signs_of(draft);
    for (const Label& label : draft.labels) {
        for (const Point cell :
             Rect{label.at.x, label.at.y,
                  std::min(width_of(printable(label.text)), screen_size.width), 1}) {
            if (!may_lie_under_label(signs.value_or(cell, sign::wall))) {
                problems.push_back(warning(
                    Message{"problem.label_covers", shorten(label.text, 20), encode(signs[cell])},
                    cell));
                return;
            }
        }
    }
}

/// Decor may be a copy of the map, so a map's signs are allowed there too.
void check_decor(const TrackDraft& draft, Problems& problems) {
    const std::vector<std::u32string>& decor = draft.looks.decor;
    const Grid<char32_t> signs = signs_of(draft);
    bool paints = false;
    bool covers_a_wall = false;
    for (int y = 0; y < count_of(decor); ++y) {
        for (int x = 0; x < count_of(item(decor, y)); ++x) {
            const char32_t written = item(item(decor, y), x);
            if (!cover_of(written) && !map_sign(written)) {
                problems.push_back(
                    warning(Message{"problem.unknown_decor", describe(written), y + 1, x + 1}));
                return;
            }
            if (const char32_t under = signs.value_or({x, y}, sign::road);
                cover_of(written) && written != under) {
                paints = true;
                covers_a_wall = covers_a_wall || under == sign::wall;
            }
        }
    }
    if (paints && !covers_a_wall) {
        problems.push_back(warning(Message{"problem.decor_misses"}));
    }
}

} // namespace

CheckedTrack check_track(const TrackDraft& draft) {
    auto [track, problems] = admit_track(draft, LapRule::full_circuit);
    if (const auto arrow = track ? std::nullopt : blocking_arrow(draft)) {
        problems = {*arrow};
    } else if (const auto jump = is_cut_off(problems) ? short_jump(draft) : std::nullopt) {
        problems = {*jump};
    }
    if (track) {
        check_features(*track, problems);
        add(road_under_scores(track->layout), problems);
    }
    if (track && track->circuit) {
        check_lap(track->layout, *track->circuit, problems);
        add(overruled_direction(*track), problems);
    } else if (track) {
        check_arena(track->layout, problems);
    }
    for (const CarId car : extra_cars) {
        if (track && track->layout.extra_starts[car]) {
            check_extra_start(*track, car, *track->layout.extra_starts[car], problems);
        }
    }
    Problems already_reported;
    const bool has_layout = track || read_layout(draft, already_reported);
    if (has_layout) {
        check_labels(draft, problems);
        check_decor(draft, problems);
    }
    return {first_error(problems) == nullptr ? track : nullptr, std::move(problems)};
}

bool is_slow_to_check(const TrackDraft& draft) {
    constexpr int most_quick_visits = 60'000;
    Problems problems;
    const auto layout = read_layout(draft, problems);
    if (!layout || !draft.is_circuit() || layout->finish.empty()) {
        return false;
    }
    const Course course = course_of(*layout);
    // A passage costs about as much as a cell for every few of its hops.
    int cells = course.terrain.open.size();
    for (const Passage& passage : course.terrain.passages()) {
        cells += count_of(passage.hops) / 8;
    }
    return count_of(all_ends(course)) * (count_of(course.checkpoints) + 1) * cells >
           most_quick_visits;
}

} // namespace rally86
