#include "drivers/simulation.hpp"

namespace rally86 {

void Totals::add(const Race& race) {
    ++matches;
    const auto winner = race.winner();
    ++(winner ? wins[*winner] : unfinished);
    turns += race.turns() + (race.between_turns() ? 0 : 1);
    for (const Seat seat : both_seats) {
        crashes[seat] += race.car(seat).crashes;
    }
}

Race simulate(const RaceSetup& setup, PerSeat<Level> levels) {
    constexpr int most_turns_without_a_point = 50'000;
    Race race{setup};
    PerSeat<Driver> drivers{{Driver{race, Seat::first, levels[Seat::first]},
                             Driver{race, Seat::second, levels[Seat::second]}}};
    for (int last_point = 0;
         !race.winner() && race.turns() - last_point < most_turns_without_a_point;) {
        if (race.play(drivers[race.due()].drive(race)).scored) {
            last_point = race.turns();
        }
    }
    return race;
}

} // namespace rally86
