#pragma once

namespace rally86 {

/// Time inside the game is counted in ticks, never read from a clock.
using Ticks = int;

inline constexpr Ticks ticks_per_second = 120;

/// The 3, 2, 1 before play starts or resumes.
inline constexpr Ticks countdown_length = 270;

} // namespace rally86
