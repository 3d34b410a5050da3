#pragma once

#include "games/editor/model/picks.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

/// The one cell that stands for a pick, on the paper of a panel unless it has its own.
Cell icon_of(const Pick& pick, const Toolbox& tools, Look look);

} // namespace rally86
