#pragma once

#include "race/setup/race_setup.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// The page that teaches a kind of race. For a usual race with items, it teaches those.
Help race_help(const RaceSetup& setup, const Context& context);

} // namespace rally86
