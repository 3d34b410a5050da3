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
/// It does not go on a `reserved` cell.
void scatter_crate(Field& field, const CellSet& cars, const CellSet& reserved, Random& random);

} // namespace rally86
