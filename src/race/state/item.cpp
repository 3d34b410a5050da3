#include "race/state/item.hpp"

#include <cstdlib>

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

int total_chance(const Odds& odds, const ItemSet& items) {
    int total = 0;
    for (const Item each : all_items) {
        total += items[each] ? odds.percent[each] : 0;
    }
    return total;
}

const Odds& odds_for(int moves_behind, const ItemSet& items) {
    const Odds& own = *std::ranges::find_if(
        odds_by_gap, [=](const Odds& row) { return moves_behind >= row.behind; });
    return *std::ranges::min_element(odds_by_gap, {}, [&](const Odds& row) {
        return std::pair{total_chance(row, items) == 0, std::abs(row.behind - own.behind)};
    });
}

} // namespace

Item draw_item(int moves_behind, const ItemSet& items, Random& random) {
    const Odds& odds = odds_for(moves_behind, items);
    int roll = random.below(total_chance(odds, items));
    return *std::ranges::find_if(all_items, [&](Item each) {
        roll -= items[each] ? odds.percent[each] : 0;
        return roll < 0;
    });
}

} // namespace rally86
