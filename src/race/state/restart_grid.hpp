#pragma once

#include "race/state/lap_positions.hpp"

namespace rally86 {

/// Finds a spot among the `free` cells for each car of a new round. The grid is at `position` or a
/// little farther on, as close as it can be to the cell `near`. `setbacks` says how many moves
/// behind that each car starts, and the earlier cars choose first. A car for which there is no room
/// starts farther back, and the list ends early if the whole circuit has none.
std::vector<LapSpot> restart_grid(const LapPositions& positions, const CellSet& free, int position,
                                  Point near, const std::vector<int>& setbacks);

} // namespace rally86
