#pragma once

#include "track/planned_laps.hpp"

#include <map>

namespace rally86 {

/// A cell of a circuit, at one stage of a race.
struct LapSpot {
    Point cell;
    LapProgress lap;
};

/// Measures how far along a circuit each cell is, in moves, with no jump at the line. A higher
/// *position* is farther. Replays of Knockout depend on it.
class LapPositions {
public:
    explicit LapPositions(const Circuit& circuit);

    const PlannedLaps& laps() const { return laps_; }
    int position_of(Point cell, LapProgress lap) const;
    /// The cells that have a position, which lie in a line across the road. Each has the
    /// checkpoints that a car has passed on its way there.
    std::vector<LapSpot> spots_at(int position) const;

private:
    PlannedLaps laps_;
    /// The spots of the first lap that lie on the way round, by their position within a lap.
    std::multimap<int, LapSpot> spots_;
};

} // namespace rally86
