#pragma once

#include "games/racing/series/match.hpp"

namespace rally86 {

/// Draws each car's sign, and the keys or the gamepad that will drive it.
void draw_lineup(Canvas& canvas, Rect area, const Match& match, const Context& context);

} // namespace rally86
