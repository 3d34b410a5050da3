#pragma once

#include "race/session/results.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rally86 {

inline constexpr int most_replay_turns = 1'000'000;

/// The cars that a replay and a trace have columns for. There are two even in a solo race.
inline std::span<const CarId> stored_cars(const RaceSetup& setup) {
    return first_cars(std::max(setup.cars, count_of(marked_cars)));
}

/// A whole race: its set-up, and the keys of each turn.
struct Replay {
    RaceSetup setup;
    PerCar<std::string> names = {};
    std::vector<PerCar<CarInput>> turns = {};
    StandIns stand_ins = {};

    /// Stores the keys for the car turn that `race` is about to play, up to the limit of turns.
    void record(const Race& race, CarInput input) {
        if (race.turns() < most_replay_turns) {
            turns.resize(static_cast<std::size_t>(race.turns()) + 1);
            turns.back()[race.due()] = input;
        }
    }
    /// True if `race`, played from this replay, is not over and has not run out of keys.
    bool continues(const Race& race) const {
        return !race.over() && race.turns() < count_of(turns);
    }
    /// The keys of the car that is due, or nullopt unless the race `continues`.
    std::optional<CarInput> input_for(const Race& race) const {
        if (!continues(race)) {
            return std::nullopt;
        }
        return item(turns, race.turns())[race.due()];
    }
};

} // namespace rally86
