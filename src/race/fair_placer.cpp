#include "race/fair_placer.hpp"

#include "track/reach.hpp"

#include <algorithm>

namespace rally86 {

namespace {

constexpr int most_unfair_moves = 4;

CellSet near(const CellSet& cars) {
    return cars.grown().grown();
}

/// The cells that one car reaches well before another, given the reach of each.
CellSet unfair_cells(const std::vector<Reach>& reaches) {
    CellSet unfair;
    for (const Reach& early : reaches) {
        for (const Reach& late : reaches) {
            if (&early == &late) {
                continue;
            }
            for (int moves = 0; moves <= early.farthest(); ++moves) {
                unfair.insert_except(early.within(moves), late.within(moves + most_unfair_moves));
            }
        }
    }
    return unfair;
}

/// True if the open cells round `cell` stay joined without it, so that an obstacle there can cut
/// nothing off. With at most one of them solid, they form a ring with at most one gap.
bool stands_clear(const Terrain& terrain, Point cell) {
    return std::ranges::count_if(all_steps,
                                 [&](Point step) { return !terrain.move(cell, step); }) <= 1;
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

void FairPlacer::place_flag(RallyField& field, const CellSet& cars) {
    std::vector<Reach> reaches;
    CellSet reachable;
    for (const Point car : cars.cells()) {
        reaches.push_back(Reach::from(field.terrain, CellSet{car}));
        reachable.insert_except(reaches.back().all(), cars);
    }
    const CellSet unfair = unfair_cells(reaches);
    field.flag.reset();
    for (const CellSet& cells :
         {reachable - near(cars) - unfair, reachable - near(cars), reachable}) {
        if (!cells.empty()) {
            field.flag = cells.nth(random_.below(cells.size()));
            return;
        }
    }
}

void FairPlacer::place_obstacles(RallyField& field, const CellSet& cars, int count) {
    const CellSet joined = field.flag ? cars | CellSet{*field.flag} : cars;
    const Point a_car = cars.nth(0);
    CellSet candidates = flood(field.terrain, a_car) - near(cars) - joined;
    for (int left = candidates.size(); count > 0 && left > 0; --left) {
        const Point cell = candidates.nth(random_.below(left));
        candidates.erase(cell);
        if (stands_clear(field.terrain, cell) ||
            (joined - flood(field.terrain.without(CellSet{cell}), a_car)).empty()) {
            field.add_obstacle(cell);
            --count;
        }
    }
}

} // namespace rally86
