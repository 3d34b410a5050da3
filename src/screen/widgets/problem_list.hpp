#pragma once

#include "screen/context.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws a file's problems, the errors first, as far as they fit. The last row counts the rest.
void draw_problems(Canvas& canvas, Rect area, const Problems& problems, const Context& context);

} // namespace rally86
