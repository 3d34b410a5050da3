#pragma once

#include "track/trace/paving.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// Makes a circuit of a road. The finish and four starts go as near to the middle of `straight` as
/// they can, and a road with tunnels gets checkpoints. There is no circuit unless it passes every
/// check without a warning.
std::optional<TrackDraft> marked_circuit(const PavedRoad& road, const Curve& line,
                                         CurveSpan straight);

} // namespace rally86
