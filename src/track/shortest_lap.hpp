#pragma once

#include "track/lap_distances.hpp"

#include <vector>

namespace rally86 {

/// The cells that a lap rolls or flies over, in driving order. The last is the first again.
using Route = std::vector<Point>;

struct LapSearch {
    /// The distances to any cell of the line.
    LapDistances to_line;
    /// Empty if there is no lap under the limit.
    Route lap;
    int turns = 0;
};

/// Finds the shortest lap of fewer than `limit` turns that begins on one of `reachable`.
///
/// Which of several equal laps it finds is part of the released formats: that can settle a map's
/// direction, and whether the generator accepts a circuit. To show players a nicer line, make
/// another route from `to_line`.
LapSearch find_shortest_lap(const Course& course, const CellSet& reachable,
                            const Avoided& avoided = {}, int limit = no_way);

} // namespace rally86
