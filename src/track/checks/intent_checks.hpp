#pragma once

#include "track/track.hpp"

namespace rally86 {

// Checks for a map that can be raced, but probably not as its author meant.

/// The shortest lap leaves out much of the road. That is an error if a ramp or a tunnel is to
/// blame, and otherwise a warning.
std::optional<Problem> road_left_out(const Layout& layout, const Circuit& circuit);

/// The shortest lap touches a checkpoint and turns back, or jumps over one and comes back for it.
std::optional<Problem> turn_at_checkpoint(const Layout& layout, const Circuit& circuit);

/// A circuit can be driven only against its direction, because of a one-way cell or the like.
std::optional<Problem> overruled_direction(const Track& track);

/// The cars can drive under the top or the bottom row of the screen.
std::optional<Problem> road_under_scores(const Layout& layout);

} // namespace rally86
