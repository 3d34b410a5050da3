#pragma once

#include "track/trace/curve.hpp"
#include "track/track_draft.hpp"

#include <optional>

namespace rally86 {

/// The circuit that looks most like a centre line from `find_centre_line`, and is ready to race.
/// There is none if the line is too long or too tangled for the map.
std::optional<TrackDraft> circuit_along(const Curve& line);

} // namespace rally86
