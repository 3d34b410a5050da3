#pragma once

#include "race/setup/house_rules.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The set-up's row for house rules, which opens their menu. `house` must outlive both.
MenuItem house_item(Context& context, HouseRules& house, Rules rules);

} // namespace rally86
