#pragma once

#include "scenery/design.hpp"
#include "scenery/site.hpp"
#include "scenery/tile.hpp"

namespace rally86 {

/// The pixels of a wall's cell that lie within `pixels` of a cell that is no wall.
Pattern rim_of(const Grid<char32_t>& signs, Point cell, int pixels);

/// Paints the road's edge into a wall's tile: a striped kerb on a bend, and a line elsewhere.
void paint_kerb(Tile& tile, const Site& site, Point cell, const Tints& tints);

} // namespace rally86
