#pragma once

#include "core/random.hpp"
#include "race/state/field.hpp"
#include "track/track.hpp"

namespace rally86 {

// Where crates go on a map that marks no spots for them. Replays depend on both.

inline constexpr int crates_in_an_arena = 10;

/// Rows across the road, evenly spaced round the lap.
CellSet crate_rows(const Track& track);

/// Adds a crate that the cars can reach, clear of them and of the other crates, if there is room.
void scatter_crate(RallyField& field, const CellSet& cars, Random& random);

} // namespace rally86
