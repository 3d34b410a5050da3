#include "drivers/escape.hpp"

namespace rally86 {

namespace {

/// The turns that a carrier takes for so many moves.
int laden_turns(int moves) {
    return moves + moves / Car::most_laden_moves;
}

/// The other cars, and the turns until the first of them can move.
struct Pursuit {
    CellSet cars;
    int delay = no_way;
};

Pursuit pursuit_of(const Race& race, CarId id) {
    Pursuit pursuit;
    for (const CarId rival : race.cars()) {
        if (rival != id) {
            pursuit.delay = std::min(pursuit.delay, race.car(rival).stall);
        }
    }
    // A car that stalls for much longer than the others is no threat yet.
    constexpr int much_longer = 6;
    for (const CarId rival : race.cars()) {
        if (rival != id && race.car(rival).stall < pursuit.delay + much_longer) {
            pursuit.cars.insert(race.car(rival).at);
        }
    }
    return pursuit;
}

} // namespace

Point refuge_for(const Race& race, CarId id, Random& random) {
    constexpr int shortest_run = 8;
    constexpr int longest_run = 40;
    const Terrain& terrain = race.field().terrain;
    const Point here = race.car(id).at;
    const Pursuit pursuit = pursuit_of(race, id);
    const Reach own = Reach::from(terrain, CellSet{here});
    const Reach theirs = Reach::from(terrain, pursuit.cars);
    const CellSet free = terrain.plain() - race.car_cells();
    const int least = std::min(shortest_run, own.farthest());
    // A cornered car makes do with a way on which it may be caught.
    for (int risk = 0; risk < 2 * longest_run; risk += 3) {
        for (int moves = std::min(longest_run, own.farthest()); moves >= least; --moves) {
            const CellSet cells = ((own.within(moves) - own.within(moves - 1)) & free) -
                                  theirs.within(laden_turns(moves) - pursuit.delay - risk);
            if (!cells.empty()) {
                return cells.nth(random.below(cells.size()));
            }
        }
    }
    const CellSet cells = own.all() - CellSet{here};
    return cells.empty() ? here : cells.nth(random.below(cells.size()));
}

bool is_cut_off(const Race& race, CarId id, const Reach& to_refuge) {
    const int moves = to_refuge.moves_at(race.car(id).at);
    return std::ranges::any_of(race.cars(), [&](CarId rival) {
        const Car& car = race.car(rival);
        return rival != id && to_refuge.within(moves - car.stall - 1).contains(car.at);
    });
}

std::optional<Point> intercept_for(const Race& race, CarId id, CarId carrier) {
    const Terrain& terrain = race.field().terrain;
    const Car& car = race.car(carrier);
    std::vector<Point> way;
    CellSet passed;
    for (Point at = car.at; !passed.contains(at);) {
        const std::optional<Move> move = terrain.move(at, car.heading);
        if (!move) {
            return std::nullopt;
        }
        passed.insert(at);
        at = move->to;
        way.push_back(at);
    }
    const Reach own = Reach::from(terrain, CellSet{race.car(id).at});
    // It allows twice the time that it needs, so that even a slow driver is there first.
    for (int moves = 0; moves < count_of(way); ++moves) {
        if (own.within(moves / 2).contains(item(way, moves))) {
            return item(way, moves);
        }
    }
    return std::nullopt;
}

std::optional<Point> ramming_step(const Race& race, CarId id) {
    const std::optional<CarId> carrier = race.mode().carrier();
    if (!carrier || carrier == id) {
        return std::nullopt;
    }
    const Point way = race.car(*carrier).at - race.car(id).at;
    if (way != Point{}) {
        return distance(way, {}) == 1 ? std::optional{way} : std::nullopt;
    }
    // A hollow car on the carrier's own cell has to drive off it first.
    for (const Point step : all_steps) {
        if (race.can_step(id, step)) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace rally86
