#pragma once

#include "files/import/scaled_picture.hpp"
#include "track/trace/find_line.hpp"

namespace rally86 {

// Whether scaling a picture has given the road that it shows, two or more cells wide. A closed line
// may be a circuit's road, but it may also be the wall of an arena or the edge of an island.

/// For a picture in which tracing has found this line.
bool has_true_road(const ScaledPicture& scaled, const Curve& line);

/// For a picture in which tracing has found none.
bool has_true_road(const ScaledPicture& scaled, TraceFault fault);

} // namespace rally86
