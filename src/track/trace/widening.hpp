#pragma once

#include "track/trace/paving.hpp"

namespace rally86 {

/// Widens a road to four rows or six columns, wherever that leaves a wall standing.
PavedRoad widened(PavedRoad road, const Curve& line);

} // namespace rally86
