#pragma once

#include "scenery/land_use.hpp"
#include "scenery/tile.hpp"

namespace rally86 {

/// The bare land, with shores and verges rounded off.
Grid<Tile> paint_bare_land(const Site& site, const Design& design, const LandUse& use);

} // namespace rally86
