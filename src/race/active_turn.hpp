#pragma once

#include "race/race.hpp"

namespace rally86 {

/// The car turn that is being played. After the start, the rules change a race only through it.
struct ActiveTurn {
    const Race& race;
    const Ruleset& rules;
    RaceState& state;
    CarId id;
    Car& car;
    /// What its driver is pressing.
    CarInput input;
    /// What has happened in it so far.
    CarTurn& log;
};

// In race_driving.cpp.

/// Lets the car make its move, unless it is stalled or towed.
void steer(ActiveTurn& turn, Point step);
enum class Oil : std::uint8_t { counts, ignored };
/// Moves the car as far as a step takes it, and says how that ends.
TravelEnd travel(ActiveTurn& turn, Point step, Oil oil);
/// Moves the car by one cell, and scores a point if the mode says so.
void make_hop(ActiveTurn& turn, Hop hop);
/// Takes account of a hop in the car's lap.
LapEvent advance_lap(ActiveTurn& turn, Hop hop);
void score_point(ActiveTurn& turn);
/// Makes the car hollow or solid. A car that is towed, has finished, or is still on another's cell
/// is hollow in any case.
void set_hollow(ActiveTurn& turn, bool wanted);
/// Stops the car for so many of its turns, and ends its boost.
void stall(ActiveTurn& turn, int car_turns);
/// The same for a wreck, which an assist shortens.
void wreck(ActiveTurn& turn, int car_turns);

// In race_items.cpp.

void lay_out_crates(const Race& race, RaceState& state);
/// Gives a car an item, and returns false if it has no room for one.
bool give_item(const Race& race, RaceState& state, CarId id);
void use_item(ActiveTurn& turn);
/// Counts a turn in a slipstream towards a boost item.
void earn_boost(ActiveTurn& turn);
void touch_oil(ActiveTurn& turn);
/// Spends the car's shield, and returns whether it had one.
bool shield_takes_hit(ActiveTurn& turn);
/// After the car's move: opens a crate, and lets the mode hand out its items.
void collect_items(ActiveTurn& turn, bool gained_ground);
/// Flies the rockets that are after the car, and dries the oil.
void update_hazards(ActiveTurn& turn);

// In race_towing.cpp.

void tow(ActiveTurn& turn);
/// True if a move of a tow stays well short of the flag.
bool leaves_flag_to_driver(Move move, const Reach& to_flag, Point flag);

} // namespace rally86
