#pragma once

#include "scenery/design.hpp"
#include "scenery/land_use.hpp"
#include "scenery/site.hpp"
#include "scenery/tile.hpp"
#include "track/cells/cell_set.hpp"

namespace rally86 {

// The three layers in which the walls of a map are painted, from the lowest.

/// The bare land, with shores and verges rounded off.
Grid<Tile> paint_bare_land(const Site& site, const Design& design, const LandUse& use);

/// Paints trees, houses, people and the like on their covers, and gives the cells that they take.
CellSet paint_props(Grid<Tile>& tiles, const Site& site, const Design& design, const LandUse& use);

/// The pixels of a wall's cell that lie within `pixels` of a cell that is no wall.
Pattern rim_of(const Grid<char32_t>& signs, Point cell, int pixels);

/// Paints the road's edge into a wall's tile: a striped kerb on a bend, and a line elsewhere.
void paint_kerb(Tile& tile, const Site& site, Point cell, const Tints& tints);

} // namespace rally86
