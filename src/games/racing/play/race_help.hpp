#pragma once

#include "race/setup/race_kind.hpp"
#include "race/setup/ruleset.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// The page that teaches a kind of race. For a usual race with items, it teaches those.
Help race_help(RaceKind kind, const Ruleset& ruleset, const Context& context);

} // namespace rally86
