#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

inline constexpr int cup_wins = 3;
/// A cup's races are short.
inline constexpr int cup_flags = 11;
inline constexpr int cup_laps = 3;

/// The other game than the last race's, on a map that the cup has not had.
Match next_cup_race(const Series& cup, Context& context);

} // namespace rally86
