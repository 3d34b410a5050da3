#pragma once

#include "games/racing/view/race_view.hpp"

namespace rally86 {

/// Draws a block for each driver along a row: the sign, the name, the place, the laps or flags, and
/// the item or the boost's gauge. With room to spare, it adds the gap and the item's name.
void draw_driver_blocks(Canvas& canvas, Rect row, const RaceView& view,
                        const PerCar<std::string>& names, const Context& context);

/// A time as "1.2", in the language's way.
std::string seconds_text(Ticks time, const Context& context);
/// The same for an estimate, which has no tenths from ten seconds on.
std::string rough_seconds_text(Ticks time, const Context& context);

} // namespace rally86
