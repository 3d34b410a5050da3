#pragma once

#include "games/editor/model/picks.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

inline constexpr Rect toolbar_row = whole_screen.row(1);

/// What the bar offers at a cell of the screen.
std::optional<Pick> toolbar_pick_at(Point cell);

void draw_toolbar(Canvas& canvas, const Toolbox& tools, Look look);

} // namespace rally86
