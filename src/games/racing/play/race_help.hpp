#pragma once

#include "race/setup/ruleset.hpp"
#include "screen/screen.hpp"
#include "track/game.hpp"

namespace rally86 {

/// The page that teaches Rally or Track, or else the items, if the rules have them.
Help race_help(Game game, const Ruleset& ruleset, const Context& context);

} // namespace rally86
