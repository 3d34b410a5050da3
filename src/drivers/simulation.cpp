#include "drivers/simulation.hpp"

namespace rally86 {

void Totals::add(const Race& race) {
    cars = race.cars();
    ++matches;
    const auto winner = race.winner();
    ++(winner ? wins[*winner] : unfinished);
    turns += race.turns_begun();
    for (const CarId id : race.cars()) {
        crashes[id] += race.car(id).crashes;
    }
}

Race simulate(const RaceSetup& setup, PerCar<Level> levels) {
    constexpr int most_turns_without_a_point = 50'000;
    Race race{setup};
    PerCar<std::optional<Driver>> drivers;
    for (const CarId id : race.cars()) {
        drivers[id].emplace(race, id, levels[id]);
    }
    for (int last_point = 0;
         !race.winner() && race.turns() - last_point < most_turns_without_a_point;) {
        if (race.play(drivers[race.due()].value().drive(race)).has(CarEvent::scored)) {
            last_point = race.turns();
        }
    }
    return race;
}

} // namespace rally86
