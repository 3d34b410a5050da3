#pragma once

#include "games/racing/maps/pack.hpp"

namespace rally86 {

/// Lists races below the first row of an area, and returns how many there was room for.
int draw_race_titles(Canvas& canvas, Rect area, const std::vector<std::string>& titles, int width,
                     const Context& context);

/// Draws a pack's description and races in a panel, or the reason why it is broken. `free_rows` are
/// left at the bottom.
void draw_pack_card(Canvas& canvas, Rect area, const Pack& pack, const Context& context,
                    int free_rows = 0);

} // namespace rally86
