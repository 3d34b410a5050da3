#pragma once

#include "race/race.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Makes the sounds of what a car does, such as a boost. They are heard as its move is made.
void play_driving_sounds(const CarTurn& car_turn, Context& context);
/// Makes the sounds of what a move brings, such as a flag. They wait until the drawn car is there.
void play_arrival_sounds(const CarTurn& car_turn, Game game, Context& context);
/// Warns a car that a rocket is after it.
void play_alarm(const CarTurn& car_turn, const Race& race, Context& context);

/// How the engine sounds in a car turn that `race` has just played.
EngineLoad engine_load_in(const Race& race, const CarTurn& car_turn);
Tune tune_of(Scenery scenery);

} // namespace rally86
