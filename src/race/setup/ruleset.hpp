#pragma once

#include "core/names.hpp"
#include "race/setup/item_set.hpp"
#include "track/cells/move.hpp"
#include "track/lap_distances.hpp"

#include <cstdint>

namespace rally86 {

/// The rules as players choose them. What they mean depends on the revision too.
enum class Rules : std::uint8_t { modern, classic, party };
template <>
inline constexpr auto names_of<Rules> = names("modern", "classic", "party");

/// A replay names its revision, and plays by it for ever. The values are those in the file.
enum class Revision : std::uint8_t { first = 1, second, third };

/// The revision that new races use.
inline constexpr Revision latest_revision = Revision::third;

/// What a person's two opposite keys do when both are down.
enum class OppositeKeys : std::uint8_t { cancel, later_wins };

/// What the action key does.
enum class Action : std::uint8_t {
    nothing,
    fires_boost,
    /// There are crates, which hold the items.
    uses_item
};

/// What makes a car count as behind, so that its boost recharges sooner.
enum class CatchUp : std::uint8_t { by_points, by_distance };

/// How a tow moves a car.
enum class Tow : std::uint8_t {
    /// It makes two moves in a car turn, and a whole slide counts as one. It takes flags.
    by_passages,
    /// It pulls the car two cells in a car turn, and lets go short of a flag.
    by_cells
};

/// What a rocket's speed counts.
enum class RocketFlight : std::uint8_t {
    /// It counts moves, and a whole slide or jump is one.
    by_passages,
    by_cells
};

/// Everything in which rules and revisions differ. Code asks this, and never compares `Rules`.
struct Ruleset {
    int most_cars = 2;

    /// The car turns for which a crash stops a car.
    int stall = crash_stall;
    Action action = Action::nothing;
    /// What the crates hold, where there are any.
    ItemSet crate_items = every_item;
    CatchUp catch_up = CatchUp::by_points;
    /// A slanting wall turns a car aside, and a car that was standing cannot crash.
    bool forgives_walls = false;
    /// A car that grazes onto ice slides, and one that grazes into oil skids.
    bool cells_act_after_graze = false;
    /// A car that gains no ground turns hollow.
    bool no_blocking = false;
    /// Following a car closely earns boost.
    bool slipstream = false;
    /// A map may have mud, ice and the other cells that the game of 1988 lacked.
    bool modern_cells = false;
    /// A race may have a `RaceMode` other than the usual one.
    bool other_modes = false;
    /// A race may have `HouseRules`, which change some of these fields.
    bool house_rules = false;
    /// A car may have an `Assist`.
    bool assists = false;
    /// Where no cell is fair to all, the flag may be so many moves nearer to one car than to
    /// another before it falls just anywhere.
    int most_unfair_flag = 4;
    /// The way to the flag is shorter by so many hundredths for each point that a car is behind.
    int flag_favour = 0;
    Tow tow = Tow::by_passages;
    /// Only a car that gains ground can open another crate, and only one that has chased a flag
    /// gets an item for losing it.
    bool items_are_earned = false;
    /// A rocket chooses between level cars by lot. Otherwise the earlier seat counts as ahead.
    bool rockets_draw_lots = false;
    RocketFlight rocket_flight = RocketFlight::by_passages;
    /// Once a circuit is won, the race waits longer for a car that is still gaining ground.
    bool waits_for_slow_cars = false;
    /// This is for the distances to the end of a lap, which tows and rockets follow.
    VoidLaps void_laps = VoidLaps::avoided;
    /// The seed says which car moves first in each turn. Otherwise it is `$`.
    bool seed_picks_first_car = false;
    LapRule laps = LapRule::any_finish_cell;
    /// On a circuit, a car on a `:` can be neither seen nor hit.
    bool finish_hides_cars = false;
    OppositeKeys opposite_keys = OppositeKeys::cancel;
    /// A Rally that names no arena has the field of 1988, and its flags and obstacles.
    bool field_of_1988 = false;
    /// A car blinks as it scores a lap, a result has the original's three rows, and the 1988 theme
    /// shows only the original's score row.
    bool display_of_1988 = false;

    bool has_items() const { return action == Action::uses_item; }
    /// Among items, the slipstream earns a boost even if no crate holds one.
    bool has_boost() const { return has_items() ? slipstream : action == Action::fires_boost; }
};

const Ruleset& ruleset_of(Rules rules, Revision revision = latest_revision);

/// The earliest revision at which the rules mean what they do at this one. Set-ups are compared and
/// stored by it.
Revision earliest_like(Rules rules, Revision revision);

} // namespace rally86
