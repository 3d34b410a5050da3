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

RaceSession computer_session(const RaceSetup& setup, PerCar<Level> levels) {
    RaceSession session{setup};
    for (const CarId car : session.race().cars()) {
        set_driver(session, car, levels[car]);
    }
    return session;
}

void play_out(RaceSession& session, const Watcher& watcher) {
    constexpr int most_turns_without_a_point = 50'000;
    int last_point = 0;
    session.run_while(
        [&](const Race& race) { return race.turns() - last_point < most_turns_without_a_point; },
        [&](const Race& race, const CarTurn& car_turn) {
            if (car_turn.has(CarEvent::scored)) {
                last_point = race.turns();
            }
            if (watcher) {
                watcher(race, car_turn);
            }
        });
}

} // namespace rally86
