#pragma once

#include "race/setup/ruleset.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Draws a picture of each item of some rules at work, its icon, and what it does.
void draw_item_legend(Canvas& canvas, Rect area, const Ruleset& ruleset, const Context& context);

} // namespace rally86
