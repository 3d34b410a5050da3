#pragma once

#include "games/racing/view/race_view.hpp"

namespace rally86 {

/// Draws each car's news on a tag of its colour, which goes along with it and keeps off its way. A
/// car that has not set off may have a reminder, which shows while it has no news. A car that is
/// lost also gets arrows.
void draw_news(Canvas& canvas, const RaceView& view, const Context& context,
               const PerCar<std::string>& reminders = {});

} // namespace rally86
