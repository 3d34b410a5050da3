#pragma once

#include "race/race.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Makes the sounds of a half-turn.
void play_sounds(const HalfTurn& half_turn, const Race& race, Context& context);

} // namespace rally86
