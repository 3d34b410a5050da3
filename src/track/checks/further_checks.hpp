#pragma once

#include "track/track.hpp"

namespace rally86 {

// In feature_checks.cpp.

/// Finds cells that are misplaced: a dead end that no car can leave, a ramp with no landing, and a
/// spot that no car can reach.
void check_features(const Track& track, Problems& problems);

/// For a circuit with no way round: the one-way cell that is to blame, if one is.
std::optional<Problem> blocking_arrow(const TrackDraft& draft);

/// For a draft that has no lap: a ramp that cars get to, and from which a straight jump ends on
/// something solid.
std::optional<Problem> short_jump(const TrackDraft& draft);

// In intent_checks.cpp. These find a map that can be raced, but not as its author meant.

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
