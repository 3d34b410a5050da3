#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// Saves a map among the user's tracks under a name that is free, and tells the player. Returns
/// its file, unless it could not be saved.
std::optional<Path> save_new_map(const TrackDraft& draft, Context& context);
/// Saves a map among the user's tracks, unless it is there already, and says which.
void keep_map(const Track& track, Context& context);
MenuItem keep_map_item(const SharedTrack& track, Context& context);

} // namespace rally86
