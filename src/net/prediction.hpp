#pragma once

#include "net/protocol/input_log.hpp"
#include "race/session/race_session.hpp"

namespace rally86 {

/// The cars that people at this machine drive.
using OwnCars = PerCar<bool>;

/// How far to play on, in car turns from the start of the race.
struct Horizon {
    /// Up to here, an input that is missing is guessed.
    int predicted = 0;
    /// Up to here, the race goes on while the inputs are known.
    int known = 0;

    friend bool operator==(Horizon, Horizon) = default;
};

/// Plays on from a confirmed race.
Race predict(Race race, const InputLog& log, Horizon horizon, const Watcher& watcher = {});

/// What may be shown of a prediction: where the cars are, and how one's own are faring. All that
/// must never be taken back is as in the confirmed race.
Race fit_to_show(const Race& predicted, const Race& confirmed, OwnCars own);

/// The events of a car's own driving, which need not wait to be confirmed.
CarTurn driving_events(const CarTurn& car_turn);

} // namespace rally86
