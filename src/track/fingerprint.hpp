#pragma once

#include "track/track.hpp"

#include <string>

namespace rally86 {

/// Sixteen hex digits that change with whatever changes the racing, and not with a name or a label.
/// Records and ghosts are filed under it, so a map that had one must keep it.
std::string fingerprint(const Track& track);

} // namespace rally86
