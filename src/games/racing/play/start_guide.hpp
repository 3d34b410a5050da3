#pragma once

#include "games/racing/series/match.hpp"
#include "screen/widgets/countdown.hpp"

namespace rally86 {

/// Draws the countdown, and points out each car, its keys and the way to go, each where it hides
/// none of the others.
void draw_start_guide(Canvas& canvas, const Race& race, const Match& match,
                      const Countdown& countdown, const Context& context);

} // namespace rally86
