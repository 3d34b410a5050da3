#pragma once

#include "race/setup/ruleset.hpp"
#include "track/track.hpp"

namespace rally86 {

/// The track with its passages and its distances worked out for some rules. Its cells, its
/// direction and its shortest lap stay as they are, since records and medals go by those.
SharedTrack raced_track(const SharedTrack& track, const Ruleset& ruleset);

} // namespace rally86
