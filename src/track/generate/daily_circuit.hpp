#pragma once

#include "core/date.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

/// The circuit of a day, named by its date. It is the same for everyone, in every version.
SharedTrack daily_circuit(Date date);

} // namespace rally86
