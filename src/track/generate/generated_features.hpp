#pragma once

#include "core/random.hpp"
#include "track/track.hpp"

namespace rally86 {

/// Gives a generated circuit a scenery, and the features that suit it: a short cut, something to
/// gain by leaving the racing line on a straight, and puddles on the inside of bends.
/// Returns null if the circuit has no room for a short cut.
SharedTrack with_features(const SharedTrack& plain, Random& random);

} // namespace rally86
