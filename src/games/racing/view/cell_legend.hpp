#pragma once

#include "screen/context.hpp"

namespace rally86 {

// The kinds of cell that do something to a car, such as mud, drawn as they look on a map.

/// Draws their names in the middle of one row.
void draw_cell_names(Canvas& canvas, Rect row, const TrackDraft& draft, const Context& context);

/// A panel at the foot of the screen that says what each does. A map without any gets none.
void draw_cell_legend(Canvas& canvas, const TrackDraft& draft, const Context& context);

} // namespace rally86
