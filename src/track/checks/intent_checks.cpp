#include "core/text.hpp"
#include "track/cells/reach.hpp"
#include "track/cells/travel.hpp"
#include "track/checks/further_checks.hpp"
#include "track/orientation.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// The first ramp or tunnel on the shortest lap.
std::optional<Point> short_cut_in(const Layout& layout, const Circuit& circuit) {
    const Route& lap = circuit.shortest_lap;
    const auto leaps = [&](Point cell) {
        return layout.signs[cell] == sign::ramp || kind_of(layout.signs[cell]) == CellKind::tunnel;
    };
    const auto found = std::ranges::find_if(lap, leaps);
    return found != lap.end() ? std::optional{*found} : std::nullopt;
}

/// The hops of a route, which tell the cells that it flies over from those that it touches.
std::vector<Hop> hops_along(const Terrain& terrain, const Route& route) {
    std::vector<Hop> hops;
    while (hops.size() + 1 < route.size()) {
        const auto rest = std::span{route}.subspan(hops.size() + 1);
        const Point from = route[hops.size()];
        std::vector<Hop> next{{from, rest.front()}};
        for (const Point step : all_steps) {
            const auto move = terrain.move(from, step);
            const auto passed = move && move->passage != nullptr ? std::span{move->passage->hops}
                                                                 : std::span<const Hop>{};
            if (!passed.empty() && passed.size() <= rest.size() &&
                std::ranges::equal(passed, rest.first(passed.size()), {}, &Hop::to)) {
                next.assign(passed.begin(), passed.end());
            }
        }
        hops.insert(hops.end(), next.begin(), next.end());
    }
    return hops;
}

/// Whether a stretch of the lap, with a checkpoint in its middle, is a trip there and back.
bool doubles_back(const Terrain& terrain, const Route& stretch) {
    constexpr int sight = 3;
    const int middle = count_of(stretch) / 2;
    const Point coming = item(stretch, middle) - item(stretch, middle - sight);
    const Point going = item(stretch, middle + sight) - item(stretch, middle);
    if (dot(coming, going) >= 0) {
        return false;
    }
    // A hairpin turns as sharply, but has no shorter way through, unless over mud or the like.
    const Terrain road{terrain.plain() | CellSet::of(stretch)};
    const int direct =
        Reach::to(road, CellSet{stretch.back()}, stretch.front()).moves_at(stretch.front());
    return direct + 2 < count_of(stretch);
}

} // namespace

// A fork or a side street runs beside the lap. Road that is left out leads far away from it.
std::optional<Problem> road_left_out(const Layout& layout, const Circuit& circuit) {
    constexpr int beside_the_lap = 10;
    constexpr int most_percent_left_out = 25;
    const Reach from_lap = Reach::from(layout.terrain, CellSet::of(circuit.shortest_lap));
    const int road = from_lap.all().size();
    const int percent = 100 * (road - from_lap.within(beside_the_lap).size()) / road;
    const bool leads_far = 10 * from_lap.farthest() > 3 * circuit.lap_length();
    if (percent < most_percent_left_out || !leads_far) {
        return std::nullopt;
    }
    const Point far = (from_lap.all() - from_lap.within(from_lap.farthest() - 1)).nth(0);
    if (const auto short_cut = short_cut_in(layout, circuit)) {
        return Problem{Message{"problem.leap_skips_road", encode(layout.signs[*short_cut]),
                               far.y + 1, far.x + 1},
                       short_cut};
    }
    return warning(Message{"problem.road_left_out", circuit.lap_length()}, far);
}

std::optional<Problem> turn_at_checkpoint(const Layout& layout, const Circuit& circuit) {
    constexpr int half_stretch = 7;
    const Route& lap = circuit.shortest_lap;
    const std::vector<Hop> hops = hops_along(layout.terrain, lap);
    const int moves = count_of(hops);
    int touched = 0;
    std::optional<int> flown_over_at;
    for (int index = 1; index <= moves; ++index) {
        const Point cell = item(lap, index);
        if (circuit.course.order[cell] != touched + 1) {
            continue;
        }
        if (!item(hops, index - 1).touches_ground()) {
            flown_over_at = index;
            continue;
        }
        ++touched;
        const std::string digit = encode(layout.signs[cell]);
        // At a crossover, the lap comes to a checkpoint under the jump only after a whole loop.
        if (const auto flight = std::exchange(flown_over_at, std::nullopt);
            flight && index - *flight <= 2 * jump_length) {
            return warning(Message{"problem.checkpoint_under_jump", digit}, cell);
        }
        Route stretch;
        for (int near = index - half_stretch; near <= index + half_stretch; ++near) {
            stretch.push_back(item(lap, wrap(near, moves)));
        }
        if (doubles_back(layout.terrain, stretch)) {
            return warning(Message{"problem.turn_at_checkpoint", digit}, cell);
        }
    }
    return std::nullopt;
}

std::optional<Problem> overruled_direction(const Track& track) {
    const Layout& layout = track.layout;
    const Circuit& circuit = track.circuit.value();
    const Route& lap = circuit.shortest_lap;
    const Direction driven = direction_of(lap);
    if (driven == track.draft.direction || circuit.course.checkpoints.size() >= 2) {
        return std::nullopt;
    }
    // A lap that crosses itself may have the same direction both ways round.
    Course reversed = circuit.course;
    reversed.forward = -reversed.forward;
    const CellSet reachable = flood(layout.terrain, layout.starts[CarId::first]);
    if (!find_shortest_lap(reversed, reachable).lap.empty()) {
        return std::nullopt;
    }
    for (const CellKind kind :
         {CellKind::one_way, CellKind::ramp, CellKind::tunnel, CellKind::dash, CellKind::ice}) {
        const auto cause = std::ranges::find_if(
            lap, [&](Point cell) { return kind_of(layout.signs[cell]) == kind; });
        if (cause != lap.end()) {
            return warning(Message{"problem.direction_overruled", encode(layout.signs[*cause]),
                                   Message{"editor.direction." + std::string{name_of(driven)}}},
                           *cause);
        }
    }
    return std::nullopt;
}

std::optional<Problem> road_under_scores(const Layout& layout) {
    const Size size = layout.signs.size();
    const int top = centred_origin(size).y;
    if (size.height <= screen_size.height - 2) {
        return std::nullopt;
    }
    for (const Point cell : flood(layout.terrain, layout.starts[CarId::first]).cells()) {
        if (top + cell.y == 0 || top + cell.y == screen_size.height - 1) {
            return warning(Message{"problem.road_under_scores", screen_size.height - 2}, cell);
        }
    }
    return std::nullopt;
}

} // namespace rally86
