#pragma once

#include "race/setup/house_rules.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Such as "House rules: a stall of 4 turns, no boost". It is no wider than the screen.
std::string house_line(const HouseRules& house, const Context& context);

/// Writes that line under a page's heading, if there are house rules.
void draw_house_line(Canvas& canvas, const HouseRules& house, const Context& context);

} // namespace rally86
