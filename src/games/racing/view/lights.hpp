#pragma once

#include "race/race.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Lights the road of a scenery round the cars, the flag and the crates. A car's light falls ahead
/// of it. Whatever has a paper of the theme's, such as a message, stays as it is.
void draw_lights(Canvas& canvas, Point origin, const Race& race);

} // namespace rally86
