#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The item that saves a map among the user's tracks, unless it is there already, and says which.
MenuItem keep_map_item(const SharedTrack& track, Context& context);

} // namespace rally86
