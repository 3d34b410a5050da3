#pragma once

#include "games/racing/play/result.hpp"
#include "race/session/medals.hpp"

namespace rally86 {

/// The rows that either kind of figures takes.
inline constexpr int result_figure_rows = 19;

/// The columns that a race's figures need to show every name whole.
int race_figures_width(const Result& result, const Context& context);

/// The winner and the margin, a row for each car, and the story of the lead.
void draw_race_figures(Canvas& canvas, Rect area, const Result& result, const Context& context);

/// A time trial's time, medals and laps.
void draw_trial_figures(Canvas& canvas, Rect area, const Result& result, const Context& context);

} // namespace rally86
