#pragma once

#include "core/random.hpp"
#include "core/range.hpp"
#include "race/setup/default_arena.hpp"
#include "race/setup/house_rules.hpp"
#include "race/setup/race_kind.hpp"
#include "race/setup/ruleset.hpp"
#include "race/setup/speed.hpp"
#include "track/track.hpp"

namespace rally86 {

/// How files name the computer's drivers, from the slowest to the fastest.
inline constexpr Range rival_numbers{1, 9};

/// Driving assists. With either, a car also takes a flag or a crate from the next cell.
enum class Assist : std::uint8_t { none, short_stalls, no_crashes };

template <>
inline constexpr auto names_of<Assist> = names("none", "short_stalls", "no_crashes");

/// The most turns for which anything stops an assisted car.
inline constexpr int assisted_stall = 3;

/// Everything but the keys that decides how a race goes.
struct RaceSetup {
    Game game = Game::rally;
    RaceMode mode = RaceMode::usual;
    Rules rules = Rules::modern;
    Revision revision = latest_revision;
    /// Null for Rally on the default arena of its rules.
    SharedTrack track = {};
    int speed = default_speed;
    int goal = 21;
    Seed seed = 0;
    /// From 1 to as many as the ruleset allows.
    int cars = 2;
    PerCar<int> head_start = {};
    /// All `none` unless the ruleset has assists.
    PerCar<Assist> assists = {};
    /// Only those that have an effect on the rules, as `HouseRules::under` gives them.
    HouseRules house = {};

    RaceKind kind() const { return {game, mode}; }
    bool solo() const { return cars == 1; }
    bool on_classic_field() const { return !track && ruleset().field_of_1988; }
    Ruleset ruleset() const { return house.applied_to(ruleset_of(rules, revision)); }
    /// Takes as much of some house rules as the rules allow.
    void adopt(const HouseRules& wanted) { house = wanted.under(ruleset_of(rules, revision)); }
    /// The track, or else the default arena.
    SharedTrack map() const { return track ? track : default_arena(ruleset()); }
};

/// Two tracks count as one if they race alike, wherever they came from and whatever their names.
bool operator==(const RaceSetup& a, const RaceSetup& b);

/// The error for a map with a cell that these rules do not have, such as mud under those of 1988.
std::optional<Problem> unsuitable_cell(const TrackDraft& draft, const Ruleset& ruleset);

} // namespace rally86
