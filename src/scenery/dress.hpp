#pragma once

#include "scenery/design.hpp"
#include "scenery/site.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// A whole screen of a map in a scenery other than `plain`. The same map always looks the same.
/// Only bare road is blank; a wall is a pattern even where it has one colour.
Canvas dress(const Site& site, Scenery scenery, const Looks& looks);

} // namespace rally86
