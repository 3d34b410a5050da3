#pragma once

#include "track/cells/cell_set.hpp"
#include "track/trace/curve.hpp"

#include <functional>
#include <numeric>

namespace rally86 {

/// A road along a centre line: at least three cells wide, with a wall between any two stretches.
struct PavedRoad {
    CellSet cells;
    /// For each crossing, the two mouths of its tunnel. They are among the `cells`.
    std::vector<CellSet> tunnels;

    CellSet mouths() const {
        return std::accumulate(tunnels.begin(), tunnels.end(), CellSet{}, std::bit_or{});
    }
};

/// The line is in cells. At a crossing, the stretch that is farther from the point `kept_open` goes
/// under the other. There is no road if two stretches would merge.
std::optional<PavedRoad> pave(const Curve& line, int kept_open);

} // namespace rally86
