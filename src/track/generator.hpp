#pragma once

#include "core/random.hpp"
#include "track/track.hpp"

namespace rally86 {

/// A circuit that passes every check with no warning. A seed always gives the same one.
SharedTrack generate_circuit(Seed seed);

} // namespace rally86
