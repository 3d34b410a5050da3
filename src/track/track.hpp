#pragma once

#include "track/circuit.hpp"
#include "track/layout.hpp"
#include "track/problem.hpp"

#include <memory>
#include <optional>

namespace rally86 {

/// A circuit or an arena that can be raced on.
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

/// Checks only what the rules cannot run without. Replays and the generator get their tracks this
/// way, so it must never refuse a map that it once admitted.
CheckedTrack admit_track(const TrackDraft& draft, LapRule laps);

/// The straight step that a car is drawn facing before it has moved: on round a circuit, or into an
/// arena. No rule depends on it.
Point way_to_face(const Track& track, Point at, LapProgress progress);

} // namespace rally86
