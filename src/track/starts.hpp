#pragma once

#include "track/track.hpp"

namespace rally86 {

/// Where each of so many cars starts. A start that the map does not mark is worked out, as fairly
/// as the map allows. Replays depend on the answer.
PerCar<Point> starts_of(const Track& track, int cars);

} // namespace rally86
