#pragma once

#include "net/protocol/input_log.hpp"
#include "race/session/race_session.hpp"

namespace rally86 {

/// The cars that people at this machine drive.
using OwnCars = PerCar<bool>;

/// How far to simulate, in car turns from the start of the race.
struct Horizon {
    /// Up to here, a missing input is predicted.
    int predicted = 0;
    /// Up to here, the race goes on while the inputs are known.
    int known = 0;

    friend bool operator==(Horizon, Horizon) = default;
};

/// Simulates a race forward to the horizon, by the logged inputs and predicted ones.
Race predict(Race race, const InputLog& log, Horizon horizon, const Watcher& watcher = {});

/// The part of a prediction that may be shown: where the cars are, and the state of the local ones.
/// Everything that must never be rolled back is taken from the revealed race.
Race fit_to_show(const Race& predicted, const Race& revealed, OwnCars own);

/// The events of a car's own driving, which need not wait to be confirmed.
CarTurn driving_events(const CarTurn& car_turn);

} // namespace rally86
