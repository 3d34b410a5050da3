#include "race/mode.hpp"

#include "race/active_turn.hpp"

namespace rally86 {

bool Mode::update_headway(ActiveTurn& turn) {
    Car& car = turn.car;
    const bool gained = car.headway.observe(moves_to_point(turn.race, turn.id));
    set_hollow(turn, car.headway.stuck());
    return gained;
}

bool Mode::is_over(const Race& race) const {
    return race.winner().has_value();
}

std::vector<CarId> Mode::standings(const Race& race) const {
    return race.cars_by([&](CarId id) { return -race.car(id).score; });
}

int Mode::moves_behind(const Race& race, CarId id) const {
    constexpr int moves_for_a_point = 6;
    return race.gap(id) * (race.gaps_are_moves() ? 1 : moves_for_a_point);
}

} // namespace rally86
