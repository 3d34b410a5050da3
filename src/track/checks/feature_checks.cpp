#include "core/text.hpp"
#include "track/cells/reach.hpp"
#include "track/cells/travel.hpp"
#include "track/checks/further_checks.hpp"

#include <algorithm>

namespace rally86 {

namespace {

CellSet cells_in_play(const Layout& layout) {
    CellSet cells;
    for (const CarId car : marked_cars) {
        cells = cells | flood_in_passing(layout.terrain, layout.starts[car]);
    }
    return cells;
}

void check_ramps(const Layout& layout, const CellSet& in_play, Problems& problems) {
    const Ground ground{layout.terrain.open, layout.terrain.features.get()};
    for (const Point ramp : in_play.cells()) {
        const auto lands = [&](Point step) {
            std::vector<Hop> path;
            return in_play.contains(ramp - step) &&
                   ground.travel(ramp - step, step, path) != TravelEnd::blocked && path.size() > 1;
        };
        if (layout.signs[ramp] == sign::ramp && std::ranges::none_of(all_steps, lands)) {
            problems.push_back({Message{"problem.no_landing", jump_length}, ramp});
            return;
        }
    }
}

/// True if a jump this way flies over something solid, or lands on it.
bool meets_a_wall(const Layout& layout, Point ramp, Point step) {
    for (int cells = 1; cells <= jump_length; ++cells) {
        if (!layout.terrain.open.contains(ramp + step * cells)) {
            return true;
        }
    }
    return false;
}

void check_spots(const Track& track, const CellSet& in_play, Problems& problems) {
    const Layout& layout = track.layout;
    if (const CellSet lost = layout.crates - in_play; !lost.empty()) {
        problems.push_back({Message{"problem.unreachable_spot", encode(sign::crate)}, lost.nth(0)});
    }
    if (layout.flag_spots.empty()) {
        return;
    }
    const CellSet lost = layout.flag_spots - flood(layout.terrain, layout.starts[CarId::first]);
    if (track.circuit) {
        problems.push_back(
            warning(Message{"problem.flag_spot_on_circuit"}, layout.flag_spots.nth(0)));
    } else if (!lost.empty()) {
        problems.push_back(
            {Message{"problem.unreachable_spot", encode(sign::flag_spot)}, lost.nth(0)});
    }
}

/// A cell that a car can reach, but from which it cannot get back to the finish, or in an arena to
/// the start.
std::optional<Point> find_trap(const Track& track, const CellSet& in_play) {
    const Layout& layout = track.layout;
    const Features* features = layout.terrain.features.get();
    if (features == nullptr) {
        return std::nullopt;
    }
    const CellSet home{track.circuit ? track.circuit->shortest_lap.front()
                                     : layout.starts[CarId::first]};
    const CellSet trapped = in_play - Reach::to(layout.terrain, home).all();
    // The feature that leads in is more useful to report than a cell of the road behind it.
    for (const CellSet& cells : {trapped & features->cells(), trapped}) {
        if (!cells.empty()) {
            return cells.nth(0);
        }
    }
    return std::nullopt;
}

} // namespace

void check_features(const Track& track, Problems& problems) {
    const Layout& layout = track.layout;
    if (!layout.terrain.features && layout.crates.empty() && layout.flag_spots.empty()) {
        return;
    }
    const CellSet in_play = cells_in_play(layout);
    check_ramps(layout, in_play, problems);
    check_spots(track, in_play, problems);
    if (const auto trap = find_trap(track, in_play)) {
        problems.push_back({Message{"problem.trap"}, trap});
    }
}

std::optional<Problem> blocking_arrow(const TrackDraft& draft) {
    const auto is_arrow = [](char32_t written) { return kind_of(written) == CellKind::one_way; };
    TrackDraft two_way = draft;
    for (std::u32string& row : two_way.rows) {
        std::ranges::replace_if(row, is_arrow, sign::road);
    }
    const SharedTrack track =
        two_way != draft ? admit_track(two_way, LapRule::full_circuit).track : nullptr;
    if (!track || !track->circuit) {
        return std::nullopt;
    }
    const Grid<char32_t> signs = signs_of(draft);
    const Route& lap = track->circuit->shortest_lap;
    for (std::size_t index = 1; index < lap.size(); ++index) {
        const char32_t mark = signs.value_or(lap[index], sign::wall);
        if (dot(lap[index] - lap[index - 1], type_of(mark)->arrow) < 0) {
            return Problem{Message{"problem.blocking_arrow", encode(mark)}, lap[index]};
        }
    }
    return std::nullopt;
}

std::optional<Problem> short_jump(const TrackDraft& draft) {
    Problems problems;
    const auto layout = read_layout(draft, problems);
    if (!layout || !layout->terrain.features) {
        return std::nullopt;
    }
    const CellSet in_play = cells_in_play(*layout);
    for (const Point ramp : layout->terrain.features->cells().cells()) {
        std::vector<Point> landings;
        for (const Point step : straight_steps) {
            const Point before = ramp - step;
            if (layout->signs[ramp] == sign::ramp && in_play.contains(before) &&
                layout->signs[before] != sign::ramp && meets_a_wall(*layout, ramp, step)) {
                landings.push_back(ramp + step * jump_length);
            }
        }
        const auto is_open = [&](Point cell) { return layout->terrain.open.contains(cell); };
        if (!landings.empty() && std::ranges::none_of(landings, is_open)) {
            const Point landing = landings.front();
            return Problem{Message{"problem.short_jump", jump_length, landing.y + 1, landing.x + 1},
                           ramp};
        }
    }
    return std::nullopt;
}

} // namespace rally86
