#pragma once

#include "games/racing/view/race_view.hpp"

namespace rally86 {

/// For each own car that has missed a gate or goes the wrong way, lights up its next gate, and
/// marks the right way with arrows.
void draw_ways_back(Canvas& canvas, const RaceView& view, const Context& context);

} // namespace rally86
