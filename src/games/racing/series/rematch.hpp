#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// The current race again, with a new seed, on its map as the file now has it.
Match rematch(const Series& series, Context& context);

/// The current race again, on the next map that can be raced.
Match rematch_on_next_map(const Series& series, Context& context);

} // namespace rally86
