#pragma once

#include "race/session/lead_history.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws the lead through a race from left to right, in the colour of whoever had it. In a duel the
/// second car's lead hangs below the line.
void draw_lead_chart(Canvas& canvas, Rect area, const std::vector<Lead>& leads, bool duel);

} // namespace rally86
