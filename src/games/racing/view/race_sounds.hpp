#pragma once

#include "race/race.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Makes the sounds of a car turn.
void play_sounds(const CarTurn& car_turn, const Race& race, Context& context);

// The two parts of `play_sounds`: the events, and the warning to a car that a rocket is after.
void play_events(const CarTurn& car_turn, Game game, Context& context);
void play_alarm(const CarTurn& car_turn, const Race& race, Context& context);

} // namespace rally86
