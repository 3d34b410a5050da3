#include "race/state/fair_placer.hpp"

#include "track/cells/reach.hpp"

#include <algorithm>

namespace rally86 {

namespace {

constexpr int fair_margin = 4;

struct Chaser {
    Point at;
    Reach reach;
    int share = 100;
};

CellSet near(const CellSet& cars) {
    return cars.grown().grown();
}

/// The cells that `late` reaches over `margin` moves later than its share of `early`'s way.
CellSet too_late_for(const Chaser& late, const Chaser& early, int margin) {
    // The margin lies on the side of the car that is behind, so that it never undoes the favour.
    const int leaning = std::clamp(late.share - early.share, -fair_margin, fair_margin);
    CellSet cells;
    if (leaning >= 0 && late.reach.within(margin + leaning).contains(early.at)) {
        return cells; // They are too near each other for that.
    }
    for (int moves = 0; moves <= early.reach.farthest(); ++moves) {
        const int allowed = moves * late.share / early.share + margin + leaning;
        if (allowed >= late.reach.farthest()) {
            cells.insert_except(early.reach.all(), late.reach.all());
            break;
        }
        cells.insert_except(early.reach.within(moves), late.reach.within(allowed));
    }
    return cells;
}

/// The cells among these that no car reaches too late.
CellSet fair_among(CellSet cells, const std::vector<Chaser>& chasers, int margin) {
    for (const Chaser& early : chasers) {
        for (const Chaser& late : chasers) {
            cells = cells - too_late_for(late, early, margin);
            if (cells.empty()) {
                return cells;
            }
        }
    }
    return cells;
}

/// Between cars that are close together, only a flag at their feet could be much nearer to one of
/// them. These are the cells that would make the race such a huddle.
CellSet huddle(const std::vector<Chaser>& chasers) {
    constexpr int least_way = 20;
    const auto [least, most] = std::ranges::minmax_element(chasers, {}, &Chaser::share);
    CellSet cells;
    for (const auto& [at, reach, share] : chasers) {
        if (share == most->share && share > least->share) {
            cells = cells | reach.within(std::min(least_way, reach.farthest() / 2));
        }
    }
    return cells;
}

/// True if the open cells round `cell` stay joined without it, so that an obstacle there can cut
/// nothing off. With at most one of them solid, they form a ring with at most one gap.
bool stands_clear(const Terrain& terrain, Point cell) {
    return std::ranges::count_if(all_steps,
                                 [&](Point step) { return !terrain.move(cell, step); }) <= 1;
}

} // namespace

CellSet cells_of(const Contenders& contenders) {
    CellSet cells;
    for (const Contender& contender : contenders) {
        cells.insert(contender.at);
    }
    return cells;
}

std::optional<Point> FairPlacer::set_up(Field& field, const Contenders& contenders, int obstacles) {
    place_obstacles(field, cells_of(contenders), std::nullopt, obstacles);
    return place_flag(field, contenders);
}

std::optional<Point> FairPlacer::after_flag(Field& field, const Contenders& contenders,
                                            int obstacles) {
    const std::optional<Point> flag = place_flag(field, contenders);
    place_obstacles(field, cells_of(contenders), flag, obstacles);
    return flag;
}

std::optional<Point> FairPlacer::drop_flag(const Field& field, const Contenders& contenders,
                                           Point from) {
    constexpr int farthest = 4;
    const CellSet cars = cells_of(contenders);
    const CellSet cells =
        (Reach::from(field.terrain, CellSet{from}).within(farthest) & field.terrain.plain()) -
        cars.grown() - field.crates;
    return cells.empty() ? place_flag(field, contenders) : cells.nth(random_.below(cells.size()));
}

std::optional<Point> FairPlacer::place_flag(const Field& field, const Contenders& contenders) {
    const CellSet cars = cells_of(contenders);
    std::vector<Chaser> chasers;
    CellSet reachable;
    for (const auto [at, share] : contenders) {
        chasers.push_back({at, Reach::from(field.terrain, CellSet{at}), share});
        reachable.insert_except(chasers.back().reach.all(), cars);
    }

    std::optional<Point> flag;
    const auto place_in = [&](const CellSet& cells) {
        if (!flag && !cells.empty()) {
            flag = cells.nth(random_.below(cells.size()));
        }
    };
    // A lone spot is taken up by the car that has just scored on it.
    const CellSet spots = reachable & spots_;
    reachable = spots.empty() ? reachable & field.terrain.plain() : spots;
    const CellSet clear = reachable - near(cars) - field.crates;
    const CellSet roomy = clear - huddle(chasers);
    for (int margin = fair_margin; margin <= most_unfair_ && !flag; margin *= 2) {
        place_in(fair_among(roomy, chasers, margin));
    }
    place_in(clear);
    place_in(reachable);
    return flag;
}

void FairPlacer::place_obstacles(Field& field, const CellSet& cars, std::optional<Point> flag,
                                 int count) {
    const Point a_car = cars.nth(0);
    const CellSet reachable = flood(field.terrain, a_car);
    const CellSet targets = CellSet::of(flag) | (spots_ & reachable);
    const CellSet joined = cars | targets;
    CellSet candidates = reachable - near(cars) - joined - field.crates;
    // Among features a way may not lead back, so there an obstacle may neither change a passage nor
    // cut anything off.
    const Features* features = field.terrain.features.get();
    if (features != nullptr) {
        candidates = candidates - features->swept().grown();
    }
    const auto leaves_all_joined = [&](Point cell) {
        return features == nullptr &&
               (joined - flood(field.terrain.without(CellSet{cell}), a_car)).empty();
    };
    for (int left = candidates.size(); count > 0 && left > 0; --left) {
        const Point cell = candidates.nth(random_.below(left));
        candidates.erase(cell);
        if (stands_clear(field.terrain, cell) || leaves_all_joined(cell)) {
            field.add_obstacle(cell);
            --count;
        }
    }
}

} // namespace rally86
