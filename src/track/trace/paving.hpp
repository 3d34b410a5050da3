#pragma once

#include "track/cells/cell_set.hpp"
#include "track/trace/curve.hpp"

namespace rally86 {

/// A road along a centre line: at least three cells wide, with a wall between any two stretches.
struct PavedRoad {
    CellSet cells;
    /// For each crossing, the two mouths of its tunnel. They are among the `cells`.
    std::vector<CellSet> tunnels;
};

/// The line is in cells. At a crossing, the stretch that is farther from the point `kept_open` goes
/// under the other. There is no road if two stretches would merge.
std::optional<PavedRoad> pave(const Curve& line, int kept_open);

/// Widens the road wherever that leaves a wall standing.
PavedRoad widened(PavedRoad road, const Curve& line);

} // namespace rally86
