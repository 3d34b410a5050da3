#include "track/intent_checks.hpp"

#include "core/text.hpp"
#include "track/reach.hpp"

#include <algorithm>

namespace rally86 {

namespace {

CellSet set_of(std::span<const Point> cells) {
    CellSet set;
    for (const Point cell : cells) {
        set.insert(cell);
    }
    return set;
}

/// The first ramp or tunnel on the lap by which it leaves out road that could have been driven.
std::optional<Point> short_cut_in(const Layout& layout, const Circuit& circuit) {
    const Route& lap = circuit.shortest_lap;
    const auto leaps = [&](Point cell) {
        return layout.signs[cell] == sign::ramp || kind_of(layout.signs[cell]) == CellKind::tunnel;
    };
    const auto found = std::ranges::find_if(lap, leaps);
    return found != lap.end() ? std::optional{*found} : std::nullopt;
}

/// Whether a stretch of the lap, with a checkpoint in its middle, is a trip there and back.
bool doubles_back(const Terrain& terrain, const Route& stretch) {
    constexpr int sight = 3;
    const CellSet cells = set_of(stretch);
    if (terrain.features && !(cells.grown() & terrain.features->swept()).empty()) {
        return false;
    }
    const int middle = count_of(stretch) / 2;
    const Point coming = item(stretch, middle) - item(stretch, middle - sight);
    const Point going = item(stretch, middle + sight) - item(stretch, middle);
    if (dot(coming, going) >= 0) {
        return false;
    }
    // A hairpin turns as sharply, but has no shorter way through.
    const int direct = Reach::to(Terrain{terrain.open}, CellSet{stretch.back()}, stretch.front())
                           .moves_at(stretch.front());
    return direct + 2 < count_of(stretch);
}

} // namespace

// A fork or a side street runs beside the lap. Road that is left out leads far away from it.
std::optional<Problem> road_left_out(const Layout& layout, const Circuit& circuit) {
    constexpr int beside_the_lap = 10;
    constexpr int most_percent_left_out = 25;
    const Reach from_lap = Reach::from(layout.terrain, set_of(circuit.shortest_lap));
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
    const int moves = count_of(lap) - 1;
    int touched = 0;
    for (int index = 1; index <= moves; ++index) {
        const Point cell = item(lap, index);
        if (circuit.course.order[cell] != touched + 1) {
            continue;
        }
        ++touched;
        Route stretch;
        for (int near = index - half_stretch; near <= index + half_stretch; ++near) {
            stretch.push_back(item(lap, wrap(near, moves)));
        }
        if (doubles_back(layout.terrain, stretch)) {
            return warning(Message{"problem.turn_at_checkpoint", encode(layout.signs[cell])}, cell);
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
