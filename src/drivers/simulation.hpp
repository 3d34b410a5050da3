#pragma once

#include "drivers/driver.hpp"

#include <cstdint>

namespace rally86 {

/// The totals of some races between computer drivers.
struct Totals {
    std::span<const CarId> cars = {};
    int matches = 0;
    PerCar<int> wins = {};
    int unfinished = 0;
    std::int64_t turns = 0;
    PerCar<std::int64_t> crashes = {};

    void add(const Race& race);
};

/// A session in which the computer drives every car.
RaceSession computer_session(const RaceSetup& setup, PerCar<Level> levels);

/// Runs a session until its race is over, or nobody has scored for far too long.
void play_out(RaceSession& session, const Watcher& watcher = {});

} // namespace rally86
