#pragma once

#include "games/racing/view/commentary.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// A bar that is `part` out of `whole` full.
struct Gauge {
    int part = 0;
    int whole = 1;
    Colour colour = Colour::dim;
};

/// Whichever matters now to a car: the stall, the tow, the boost, or how near the next boost is.
Gauge gauge_of(const Race& race, CarId id, const Commentary& commentary);

/// Draws a gauge along some cells, or upright in one.
void draw_gauge(Canvas& canvas, Rect area, const Gauge& gauge);

} // namespace rally86
