#pragma once

#include "scenery/design.hpp"
#include "scenery/site.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// The mark of mud, ice, a dash pad, a ramp, a one-way cell, a tunnel or a spot for flags.
Glyph feature_glyph(const Grid<char32_t>& signs, Point cell);
/// The same mark in the colours that it has in every scenery.
Cell feature_cell(const Grid<char32_t>& signs, Point cell, Rgba road);

/// How a cell that is no wall looks in a scenery. A start is bare road, and a checkpoint is the
/// beam of its gate.
Cell road_cell(const Site& site, Point cell, const Design& design);

/// Draws a post with its digit at each end of each checkpoint.
void draw_gate_posts(Canvas& canvas, const Site& site);

} // namespace rally86
