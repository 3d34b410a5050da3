#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// The name of the cup, or of a championship's pack.
std::string series_title(const Series& series, const Context& context);

/// Draws who has won what; and beside that the podium, or else the next race if its map is known.
void draw_standings(Canvas& canvas, const Series& series, const ChosenMap* next_map,
                    const Context& context);

} // namespace rally86
