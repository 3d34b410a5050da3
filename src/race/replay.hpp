#pragma once

#include "race/race.hpp"

#include <string>
#include <vector>

namespace rally86 {

inline constexpr int most_replay_turns = 1'000'000;

/// A whole race: its set-up, and the keys of each turn.
struct Replay {
    RaceSetup setup;
    PerCar<std::string> names = {};
    std::vector<PerCar<Pad>> turns = {};

    /// Notes the keys for the half-turn that `race` is about to play, up to the limit of turns.
    void record(const Race& race, Pad pad);
    /// True if `race`, played from this replay, has neither been won nor run out of keys.
    bool continues(const Race& race) const {
        return !race.winner() && race.turns() < count_of(turns);
    }
    /// Plays the next half-turn of a race that `continues`.
    HalfTurn advance(Race& race) const { return race.play(item(turns, race.turns())[race.due()]); }
    /// The race as it stands at the end.
    Race outcome() const;
};

/// A line for each turn, then the winner, and for Rally the flag and the obstacles.
std::string trace_of(const Replay& replay);

} // namespace rally86
