#pragma once

#include "games/snake/snake_rules.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws the field in the middle of the screen, with each of its cells `block` cells large.
void draw_snake_field(Canvas& canvas, const SnakeRound& round, Size block);

} // namespace rally86
