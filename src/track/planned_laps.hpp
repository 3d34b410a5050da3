#pragma once

#include "track/circuit.hpp"

namespace rally86 {

/// The distances to the end of a lap for a car that will drive more laps. The nearest cell of the
/// line may be a bad place to begin the next one from, so each end is charged for the two laps that
/// follow it. Knockout measures its gaps by these, so replays depend on them.
struct PlannedLaps {
    /// The ends from which another lap can be driven.
    std::vector<LapEnd> ends;
    LapDistances distances;
    /// The turns of a lap from the best of the ends.
    int lap_length = 1;
};

PlannedLaps plan_laps(const Circuit& circuit, std::vector<LapEnd> ends,
                      const Avoided& avoided = {});

} // namespace rally86
