#pragma once

#include "race/race.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

constexpr char32_t glyph_of(Item held) {
    return EnumMap<Item, char32_t>{{U'≈', U'◆', U'➤', U'♠', U'⚓'}}[held];
}

// These are for a race that has no sprites. They show what the rules do, so they are drawn with or
// without effects.

/// Crates and oil.
void draw_ground_items(Canvas& canvas, Point origin, const Race& race, Look look);

/// Shields, tows, rockets and their warnings. The cars go over them.
void draw_flying_items(Canvas& canvas, Point origin, const Race& race);

} // namespace rally86
