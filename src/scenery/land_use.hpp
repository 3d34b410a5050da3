#pragma once

#include "scenery/design.hpp"
#include "scenery/site.hpp"

namespace rally86 {

/// The cover of each cell of the screen. The road has none, and nor has the verge beside it.
using LandUse = Grid<std::optional<Cover>>;

/// Takes the author's decor, and fills in the rest: the crowd, then the scenery's patches.
LandUse plan_land_use(const Site& site, const Design& design);

} // namespace rally86
