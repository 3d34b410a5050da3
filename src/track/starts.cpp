#include "track/starts.hpp"

#include "track/cells/reach.hpp"

#include <algorithm>
#include <cstdlib>

namespace rally86 {

namespace {

/// The cell that `cost` rates lowest, the first in reading order among equals.
std::optional<Point> best_of(const CellSet& cells, const auto& cost) {
    const std::vector<Point> choices = cells.cells();
    return choices.empty() ? std::nullopt : std::optional{std::ranges::min(choices, {}, cost)};
}

CellSet marked_starts(const Layout& layout) {
    return CellSet{layout.starts[CarId::first]} | CellSet{layout.starts[CarId::second]};
}

/// A start beside the marked ones, with as far to go as they have. Where the road is too narrow for
/// that, it is behind them.
std::optional<Point> on_the_grid(const Track& track, const CellSet& taken) {
    const Circuit& circuit = track.circuit.value();
    const auto to_go = [&](Point cell) {
        return circuit.to_line.moves_left(cell, circuit.at_start());
    };
    const int fair = std::max(to_go(track.layout.starts[CarId::first]),
                              to_go(track.layout.starts[CarId::second]));
    const Reach nearby =
        Reach::from(track.layout.terrain.without(circuit.course.line), marked_starts(track.layout));
    return best_of((nearby.all() & track.layout.terrain.plain()) - taken, [&](Point cell) {
        const int moves_behind = to_go(cell) - fair;
        const int unfairness = moves_behind >= 0 ? 4 * moves_behind : -8 * moves_behind;
        return unfairness + nearby.moves_at(cell);
    });
}

/// A start as far from where the two marked cars would meet as they are, so that a first flag there
/// is fair to all, and as far from the other starts as that allows.
std::optional<Point> in_the_arena(const Layout& layout, const CellSet& taken) {
    const Reach first = Reach::from(layout.terrain, CellSet{layout.starts[CarId::first]});
    const Reach second = Reach::from(layout.terrain, CellSet{layout.starts[CarId::second]});
    const Size size = layout.signs.size();
    const auto squared = [](Point way) { return dot(way, way); };
    const auto meeting_cost = [&](Point cell) {
        const int moves = std::max(first.moves_at(cell), second.moves_at(cell));
        return std::pair{moves, squared(cell - Point{size.width / 2, size.height / 2})};
    };
    const Point meeting = best_of(first.all(), meeting_cost).value();
    const Reach to_meeting = Reach::to(layout.terrain, CellSet{meeting});

    const std::vector<Point> others = taken.cells();
    return best_of((first.all() & layout.terrain.plain()) - taken, [&](Point cell) {
        const int unfairness = std::abs(to_meeting.moves_at(cell) - first.moves_at(meeting));
        int clearance = no_way;
        for (const Point other : others) {
            clearance = std::min(clearance, squared(cell - other));
        }
        return std::pair{std::max(unfairness, 1), -clearance};
    });
}

} // namespace

PerCar<Point> starts_of(const Track& track, int cars) {
    const Layout& layout = track.layout;
    PerCar<Point> starts = layout.starts;
    CellSet taken = marked_starts(layout);
    for (const CarId car : extra_cars) {
        if (const auto marked = layout.extra_starts[car]) {
            starts[car] = *marked;
            taken.insert(*marked);
        }
    }
    for (const CarId car : extra_cars) {
        if (contains(first_cars(cars), car) && !layout.extra_starts[car]) {
            const auto found =
                track.circuit ? on_the_grid(track, taken) : in_the_arena(layout, taken);
            // Only a replay's own map can be so small that cars have to share a cell.
            starts[car] = found.value_or(layout.starts[CarId::first]);
            taken.insert(starts[car]);
        }
    }
    return starts;
}

} // namespace rally86
