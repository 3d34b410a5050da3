#pragma once

#include "race/session/race_session.hpp"

#include <memory>
#include <string>

namespace rally86 {

using SharedReplay = std::shared_ptr<const Replay>;

/// A session in which the replay is every car's source of inputs.
RaceSession session_of(const SharedReplay& replay);

/// The race as it stands at the end of a replay.
Race outcome_of(const Replay& replay);

/// A line for each turn, then the winner, and for Rally the flag and the obstacles.
std::string trace_of(const Replay& replay);

} // namespace rally86
