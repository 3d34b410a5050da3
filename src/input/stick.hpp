#pragma once

#include "core/point.hpp"
#include "core/range.hpp"

namespace rally86 {

/// The dead zone, in hundredths of a stick's travel.
inline constexpr Range dead_zones{10, 80};
inline constexpr int default_dead_zone = 35;

/// The step that a stick points to: none within a round dead zone, and otherwise one of eight equal
/// sectors. Hysteresis favours `previous`, so that a stick resting on an edge does not flutter.
Point stick_step(Point stick, int dead_zone, Point previous);

} // namespace rally86
