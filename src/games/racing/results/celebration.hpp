#pragma once

#include "core/ticks.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

inline constexpr Ticks celebration_length = 6 * ticks_per_second;

/// Dims a scenery but for a spotlight on the winner, and lets off fireworks in `sky` under a waving
/// chequered flag. When it is over, the canvas is left as it is.
void draw_celebration(Canvas& canvas, Rect sky, Point winner, Colour colour, Ticks age);

} // namespace rally86
