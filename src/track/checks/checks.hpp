#pragma once

#include "track/track.hpp"

namespace rally86 {

/// Admits a draft, and runs every further check on it. A new error or warning belongs here.
CheckedTrack check_track(const TrackDraft& draft);

/// True if `check_track` may take longer than a frame. It searches the road once for each cell of
/// the finish line and each checkpoint, so that takes a very long line on a very open map.
bool is_slow_to_check(const TrackDraft& draft);

} // namespace rally86
