#pragma once

#include "games/editor/model/picks.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws a pick's icon. If the pick is in use, brackets take the cell on either side.
void draw_icon(Canvas& canvas, Point at, const Pick& pick, const Toolbox& tools, Look look);

} // namespace rally86
