#pragma once

#include "core/random.hpp"
#include "track/generate/brushes.hpp"

#include <vector>

namespace rally86 {

/// A point on the middle of the road, and the road's half width there, in pixels.
struct RoadPoint {
    Point at;
    int radius = 0;
};

/// How wide and how winding a road is. The defaults are those of the first release, and stay.
struct RoadStyle {
    /// The road's half width, in pixels.
    Range radii{14, 23};
    /// The road runs round a patch of blocks. The more blocks, the more bends.
    Range blocks_across{4, 6};
    int blocks_down = 3;
    /// The pixels before a corner at which its bend begins.
    Range bend_reach{25, 80};
    /// The chances in a hundred that a corner is cut by a diagonal, and that a long straight has a
    /// chicane.
    int diagonals = 22;
    int chicanes = 55;
    /// The rows that the finish line may span.
    Range finish_rows{3, 5};
    int least_lap = 150;
    /// A bump in the road's edge that is shorter than this is taken off.
    int least_bump = 1;
};

/// A closed line with straights, hairpins, sweeps and chicanes, in points a few pixels apart.
/// Parts of it may come too close to each other: the caller checks the road that it makes.
std::vector<RoadPoint> random_centre_line(const RoadStyle& style, Random& random);

} // namespace rally86
