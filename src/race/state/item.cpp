#include "race/state/item.hpp"

namespace rally86 {

namespace {

/// The chances in a hundred, for a car that is at least so many moves behind.
struct Odds {
    int behind = 0;
    EnumMap<Item, int> percent;
};

// clang-format off
constexpr std::array odds_by_gap{
    //                  oil shield boost rocket tow
    Odds{far_behind, {{  0,   0,    0,   25,   75}}},
    Odds{         8, {{  0,   0,   10,   45,   45}}},
    Odds{         3, {{  5,   5,   45,   45,    0}}},
    Odds{         0, {{ 82,  18,    0,    0,    0}}}};
// clang-format on

} // namespace

Item draw_item(int moves_behind, Random& random) {
    const Odds& odds = *std::ranges::find_if(
        odds_by_gap, [=](const Odds& row) { return moves_behind >= row.behind; });
    int roll = random.below(100);
    return *std::ranges::find_if(all_items, [&](Item each) {
        roll -= odds.percent[each];
        return roll < 0;
    });
}

} // namespace rally86
