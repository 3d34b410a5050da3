#pragma once

#include "track/circuit.hpp"
#include "track/layout.hpp"
#include "track/problem.hpp"

#include <memory>
#include <optional>
#include <string>

namespace rally86 {

/// A circuit or an arena that has passed its checks.
struct Track {
    TrackDraft draft;
    Layout layout;
    /// Absent from an arena, and from a classic replay's map that has no real lap.
    std::optional<Circuit> circuit;
};

using SharedTrack = std::shared_ptr<const Track>;

/// What checking a draft found. The track is null exactly when a problem is an error.
struct CheckedTrack {
    SharedTrack track;
    Problems problems;
};

/// Runs every check on a draft.
CheckedTrack check_track(const TrackDraft& draft);

/// True if `check_track` may take longer than a frame. It searches the road once for each cell of
/// the finish line and each checkpoint, so that takes a very long line on a very open map.
bool is_slow_to_check(const TrackDraft& draft);

/// Checks only what the rules cannot run without. A replay's track comes in this way, so that a
/// check added to `check_track` never shuts out an old replay.
CheckedTrack admit_track(const TrackDraft& draft, LapRule laps);

/// Sixteen hex digits that change with whatever changes the racing, and not with a name or a label.
std::string fingerprint(const Track& track);

} // namespace rally86
