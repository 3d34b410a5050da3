#pragma once

#include "track/generate/generator.hpp"

namespace rally86 {

/// An arena that is mirrored both ways, so that it is the same from each of its four starts.
SharedTrack generate_arena(Seed seed, const GeneratorOptions& options, Random& random);

} // namespace rally86
