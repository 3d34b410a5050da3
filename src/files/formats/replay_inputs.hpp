#pragma once

#include "files/json.hpp"
#include "race/session/replay.hpp"

namespace rally86 {

// The list "pads" of a replay, or of an author's run: runs of turns on which no key changes.

/// Throws a `Failure` that names the first bad entry.
std::vector<PerCar<CarInput>> read_turns(const Json& entries, const RaceSetup& setup);

/// The entries, without the list's own brackets.
std::string runs_text(const Replay& replay);

} // namespace rally86
