#pragma once

#include "core/random.hpp"
#include "race/default_arena.hpp"
#include "race/ruleset.hpp"
#include "track/track.hpp"

namespace rally86 {

/// Everything but the keys that decides how a race goes.
struct RaceSetup {
    Game game = Game::rally;
    Rules rules = Rules::modern;
    Revision revision = latest_revision;
    /// Null for Rally on the default arena of its rules.
    SharedTrack track = {};
    int speed = default_speed;
    int goal = 21;
    Seed seed = 0;
    /// With 1, only the first seat races.
    int cars = 2;
    PerSeat<int> head_start = {};

    const Ruleset& ruleset() const { return ruleset_of(rules, revision); }
    /// The track, or else the default arena.
    SharedTrack map() const { return track ? track : default_arena(ruleset()); }
};

} // namespace rally86
