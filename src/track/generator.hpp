#pragma once

#include "core/random.hpp"
#include "track/track.hpp"

namespace rally86 {

/// A random circuit. A seed gives the same one in every version.
SharedTrack generate_circuit(Seed seed);

} // namespace rally86
