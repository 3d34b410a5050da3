#pragma once

#include "games/editor/view/icons.hpp"

namespace rally86 {

inline constexpr Rect toolbar_row = whole_screen.row(1);

/// What the bar offers at a cell of the screen.
std::optional<Pick> toolbar_pick_at(Point cell);

void draw_toolbar(Canvas& canvas, const Toolbox& tools, Look look);

/// Draws a pick's icon, in brackets if it is in use. They take the cell on either side.
void draw_icon(Canvas& canvas, Point at, const Pick& pick, const Toolbox& tools, Look look);

} // namespace rally86
