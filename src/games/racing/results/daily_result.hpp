#pragma once

#include "race/setup/race_setup.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// Puts the best time on a circuit of the day onto the clipboard, as a line of text.
void copy_result(const RaceSetup& setup, Context& context);
MenuItem copy_result_item(const RaceSetup& setup, Context& context);

} // namespace rally86
