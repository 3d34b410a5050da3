#pragma once

#include "core/point.hpp"
#include "core/random.hpp"

#include <vector>

namespace rally86 {

/// Roads are laid out in pixels, which are square, so that bends come out round on screen.
inline constexpr Size pixels_per_cell{6, 10};
inline constexpr Size circuit_cells{screen_size.width, screen_size.height - 2};

/// A point on the middle of the road, and the road's half width there, in pixels.
struct RoadPoint {
    Point at;
    int radius = 0;
};

/// A closed line with straights, hairpins, sweeps and chicanes, in points a few pixels apart.
/// Parts of it may come too close to each other: the caller checks the road that it makes.
std::vector<RoadPoint> random_centre_line(Random& random);

} // namespace rally86
