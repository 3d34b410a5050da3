#pragma once

#include "screen/context.hpp"

namespace rally86 {

/// Draws a picture of each item at work, its icon, and what it does.
void draw_item_legend(Canvas& canvas, Rect area, const Context& context);

} // namespace rally86
