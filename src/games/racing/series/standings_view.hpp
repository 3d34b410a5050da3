#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// Draws who has won what in a cup; and beside that its champion, or else the next map if that is
/// known.
void draw_standings(Canvas& canvas, const Series& so_far, const ChosenMap* next_map,
                    const Context& context);

} // namespace rally86
