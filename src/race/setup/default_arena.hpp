#pragma once

#include "race/setup/ruleset.hpp"
#include "track/track.hpp"

namespace rally86 {

/// The field of 1988, walls and all, and where it stands on the screen.
inline constexpr Rect classic_field{8, 3, 64, 25};

/// The arena of a Rally that names none.
SharedTrack default_arena(const Ruleset& ruleset);

} // namespace rally86
