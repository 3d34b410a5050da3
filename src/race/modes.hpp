#pragma once

#include "race/flag_mode.hpp"
#include "race/lap_mode.hpp"

namespace rally86 {

/// A mode by value, so that a race can be copied and compared.
using AnyMode = std::variant<LapMode, FlagMode>;

/// What there is to know of a mode before its race exists, and the strings that speak of it.
struct ModeInfo {
    AnyMode (*make)(const RaceSetup&) = nullptr;
    bool counts_laps = false;
    /// It has a map that is no file. Without one, the players are offered a random circuit.
    bool has_default_map = false;
    /// Such as "3 laps".
    std::string_view count;
    /// The news that a car needs one more point.
    std::string_view last_point;
    /// The error for a map of another game.
    std::string_view wrong_map;
    /// The coach's first advice, and its last.
    std::string_view how_to_start;
    std::string_view how_to_win;
};

inline const ModeInfo& mode_of(Game game) {
    static constexpr ModeInfo track{
        .make = [](const RaceSetup& /*setup*/) -> AnyMode { return LapMode{}; },
        .counts_laps = true,
        .count = "count.laps",
        .last_point = "race.last_lap",
        .wrong_map = "map.is_an_arena",
        .how_to_start = "coach.drive",
        .how_to_win = "coach.laps"};
    static constexpr ModeInfo rally{
        .make = [](const RaceSetup& setup) -> AnyMode { return FlagMode{setup}; },
        .has_default_map = true,
        .count = "count.flags",
        .last_point = "race.match_point",
        .wrong_map = "map.is_a_circuit",
        .how_to_start = "coach.flag",
        .how_to_win = "coach.flags"};
    static constexpr EnumMap<Game, ModeInfo> modes{std::array{track, rally}};
    return modes[game];
}

/// True where any move onto the finish scores, and the players are trusted to go round.
inline bool laps_are_unchecked(Game game, const Ruleset& ruleset) {
    return mode_of(game).counts_laps && ruleset.laps == LapRule::any_finish_cell;
}

} // namespace rally86
