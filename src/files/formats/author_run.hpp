#pragma once

#include "race/session/replay.hpp"

#include <optional>

namespace rally86 {

// A circuit's "run": its author's time trial, as the time to beat.

inline constexpr int longest_author_run = 20'000;

/// The value of "run" for a finished time trial.
std::string author_run_text(const Replay& run);

/// A track's run, unless it has none or the run has a `fault_of_author_run`.
std::optional<Replay> author_run_of(const SharedTrack& track);

/// A warning if the track has a run that cannot be read, was driven on other cells, or does not
/// finish.
std::optional<Problem> fault_of_author_run(const SharedTrack& track);

/// True if a draft has a run, and its cells are no longer those that the run was driven on.
bool has_outdated_run(const TrackDraft& draft);

} // namespace rally86
