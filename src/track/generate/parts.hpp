#pragma once

#include "core/random.hpp"
#include "track/generate/generator.hpp"
#include "track/track.hpp"

namespace rally86 {

// The parts of the generator that have files of their own.

/// An arena that is mirrored both ways, so that it is the same from each of its four starts.
SharedTrack generate_arena(Seed seed, const GeneratorOptions& options, Random& random);

/// Gives a generated circuit a scenery, and the features that suit it: a short cut, something to
/// gain by leaving the racing line on a straight, and puddles on the inside of bends.
/// Returns null if the circuit has no room for a short cut.
SharedTrack with_features(const SharedTrack& plain, Random& random);

} // namespace rally86
