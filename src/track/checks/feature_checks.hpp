#pragma once

#include "track/track.hpp"

namespace rally86 {

/// Finds cells that are misplaced: a dead end that no car can leave, a ramp with no landing, and a
/// spot that no car can reach.
void check_features(const Track& track, Problems& problems);

/// For a circuit with no way round: the one-way cell that is to blame, if one is.
std::optional<Problem> blocking_arrow(const TrackDraft& draft);

/// For a draft that has no lap: a ramp that cars get to, and from which a straight jump ends on
/// something solid.
std::optional<Problem> short_jump(const TrackDraft& draft);

} // namespace rally86
