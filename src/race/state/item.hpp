#pragma once

#include "core/random.hpp"
#include "race/setup/item_set.hpp"

#include <optional>

namespace rally86 {

/// From so many moves behind, a car draws only the best items.
inline constexpr int far_behind = 24;

/// What a crate holds for a car that trails the leader by so many moves. If none of `items` has a
/// chance at that gap, the odds are those of the nearest gap at which one has.
Item draw_item(int moves_behind, const ItemSet& items, Random& random);

/// A car's item, and what items are doing to it. The counts are in the car's own turns.
struct Kit {
    static constexpr int skid_car_turns = 6;
    static constexpr int tow_car_turns = 20;
    /// A car opens no crate for so long after one, or a row of them would serve it twice.
    static constexpr int crate_car_turns = 15;
    /// So much slipstream earns a boost.
    static constexpr int draft_for_boost = 12;

    std::optional<Item> item = {};
    bool shielded = false;
    int skid_left = 0;
    int tow_left = 0;
    int crate_wait = 0;
    int draft = 0;
    /// How well it has chased the flag since that fell. Gaining ground raises this, and driving
    /// elsewhere or standing lowers it.
    int chase = 0;

    bool operator==(const Kit&) const = default;
};

} // namespace rally86
