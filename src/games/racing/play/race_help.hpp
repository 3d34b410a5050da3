#pragma once

#include "screen/screen.hpp"
#include "track/game.hpp"

namespace rally86 {

/// The page that teaches Rally or Track.
Help race_help(Game game, const Context& context);

} // namespace rally86
