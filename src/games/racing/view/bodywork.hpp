#pragma once

#include "race/race.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws the few pixels of a car that lie outside its cell, on open road: a nose that shows its
/// heading, and a left side, without which the left stroke of `Ж` would run into the road.
void draw_bodywork(Canvas& canvas, Point origin, const Race& race, CarId id);

} // namespace rally86
