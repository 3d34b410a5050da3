#include "race/fair_placer.hpp"

#include "track/reach.hpp"

#include <algorithm>

namespace rally86 {

namespace {

constexpr int most_unfair_moves = 4;

CellSet near(const CellSet& cars) {
    return cars.grown().grown();
}

/// True if the open cells round `cell` stay joined without it, so that an obstacle there can cut
/// nothing off. With at most one of them solid, they form a ring with at most one gap.
bool stands_clear(const CellSet& open, Point cell) {
    return std::ranges::count_if(all_steps,
                                 [&](Point step) { return !open.contains(cell + step); }) <= 1;
}

} // namespace

void FairPlacer::set_up(RallyField& field, const CellSet& cars, int obstacles) {
    place_obstacles(field, cars, obstacles);
    place_flag(field, cars);
}

void FairPlacer::after_flag(RallyField& field, const CellSet& cars, int obstacles) {
    place_flag(field, cars);
    place_obstacles(field, cars, obstacles);
}

Point FairPlacer::pick(const CellSet& cells) {
    return cells.nth(random_.below(cells.size()));
}

void FairPlacer::place_flag(RallyField& field, const CellSet& cars) {
    const Reach one{field.open, CellSet{cars.nth(0)}};
    const Reach two{field.open, CellSet{cars.nth(cars.size() - 1)}};
    CellSet unfair;
    for (int moves = 0; moves <= std::max(one.farthest(), two.farthest()); ++moves) {
        unfair.insert(one.within(moves), two.within(moves + most_unfair_moves));
        unfair.insert(two.within(moves), one.within(moves + most_unfair_moves));
    }
    const CellSet reachable = (one.all() | two.all()) - cars;
    field.flag.reset();
    for (const CellSet& cells :
         {reachable - near(cars) - unfair, reachable - near(cars), reachable}) {
        if (!cells.empty()) {
            field.flag = pick(cells);
            return;
        }
    }
}

void FairPlacer::place_obstacles(RallyField& field, const CellSet& cars, int count) {
    const CellSet joined = field.flag ? cars | CellSet{*field.flag} : cars;
    CellSet candidates = flood(field.open, cars.nth(0)) - near(cars) - joined;
    while (count > 0 && !candidates.empty()) {
        const Point cell = pick(candidates);
        candidates.erase(cell);
        if (stands_clear(field.open, cell) ||
            (joined - flood(field.open - CellSet{cell}, cars.nth(0))).empty()) {
            field.add_obstacle(cell);
            --count;
        }
    }
}

} // namespace rally86
