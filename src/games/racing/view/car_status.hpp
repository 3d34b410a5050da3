#pragma once

#include "games/racing/view/commentary.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// When a row is too short, pieces are dropped in this order. `kept` is never dropped.
enum class HudPriority : std::uint8_t { blank, stale_news, place, item_name, gauge, gap, kept };

/// A word or a gauge of the top or the bottom row.
struct HudPiece {
    std::string text;
    Style style = {};
    HudPriority priority = HudPriority::kept;
    /// True if it is drawn even over the road.
    bool always = false;
};

using HudPieces = std::vector<HudPiece>;

/// The cells that pieces take, with a space between them.
int total_width(const HudPieces& pieces);

HudPiece piece_of(const Remark& remark, const Context& context);

/// Everything about a car that fits into half a row: its sign, score, place, gap, gauge or item,
/// and any remark.
HudPieces full_status(const Race& race, CarId id, const Commentary& commentary,
                      const Context& context, int width);

/// A car's sign, gauge or item, place and gap, in a quarter of a row. The leader shows its score in
/// place of a gap.
HudPieces short_status(const Race& race, CarId id, const Commentary& commentary,
                       const Context& context);

/// A time as "1.2", in the language's way.
std::string seconds_text(Ticks time, const Context& context);
/// The same for an estimate, which has no tenths from ten seconds on.
std::string rough_seconds_text(Ticks time, const Context& context);

} // namespace rally86
