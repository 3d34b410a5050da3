#pragma once

#include "race/flag_mode.hpp"
#include "race/keepaway_mode.hpp"
#include "race/knockout_mode.hpp"
#include "race/lap_mode.hpp"

#include <span>

namespace rally86 {

/// A mode by value, so that a race can be copied and compared.
using AnyMode = std::variant<LapMode, FlagMode, KnockoutMode, KeepAwayMode>;

/// What there is to know of a kind of race before it is run, and the strings that speak of it.
struct ModeInfo {
    RaceKind kind;
    AnyMode (*make)(const RaceSetup&) = nullptr;
    bool counts_laps = false;
    /// Without one, the goal is the map's.
    std::optional<int> goal = {};
    /// A cup's races are short.
    int goal_in_a_cup = goals.least;
    /// Such as "3 laps".
    std::string_view count;
    /// The news that a car needs one more point.
    std::string_view last_point = "race.match_point";
    /// The coach's first advice, and its last.
    std::string_view how_to_start;
    std::string_view how_to_win;
};

/// Every kind of race, in the order in which a cup runs them.
std::span<const ModeInfo> all_modes();

/// The kind must be one of them.
const ModeInfo& mode_of(RaceKind kind);

/// The modes in which a game can be played under some rules. The usual one is first.
std::vector<RaceMode> modes_for(Game game, const Ruleset& ruleset);

/// The error for a mode that does not suit the game or the rules. It names those that do.
std::optional<Message> unsuitable_mode(RaceKind kind, Rules rules);

/// The goal of a race on a map, unless another is chosen.
inline int usual_goal(RaceKind kind, const TrackDraft& map) {
    return mode_of(kind).goal.value_or(map.goal());
}

/// True where any move onto the finish scores, and the players are trusted to go round.
inline bool laps_are_unchecked(RaceKind kind, const Ruleset& ruleset) {
    return mode_of(kind).counts_laps && ruleset.laps == LapRule::any_finish_cell;
}

} // namespace rally86
