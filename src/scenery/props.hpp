#pragma once

#include "scenery/land_use.hpp"
#include "scenery/tile.hpp"
#include "track/cells/cell_set.hpp"

namespace rally86 {

/// Paints trees, houses, people and the like on their covers, and gives the cells that they take.
CellSet paint_props(Grid<Tile>& tiles, const Site& site, const Design& design, const LandUse& use);

} // namespace rally86
