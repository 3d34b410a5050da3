#pragma once

#include "core/random.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// A small map such as nobody would draw: islands, litter, stray checkpoints, ragged rows, and the
/// line and the starts anywhere. Many have errors.
///
/// tests/data/released/odd-laps.txt lists these by seed, so a seed must always give the same map.
TrackDraft odd_map(Seed seed, Game game);

/// The same map with patches of every kind of feature, and maybe a tunnel, on its road.
TrackDraft with_features(TrackDraft draft, Seed seed);

} // namespace rally86
