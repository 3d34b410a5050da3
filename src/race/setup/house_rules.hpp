#pragma once

#include "race/setup/ruleset.hpp"

#include <optional>
#include <string_view>

namespace rally86 {

inline constexpr Range house_stalls{1, 30};

/// What players or a pack may change about the rules. The defaults change nothing.
struct HouseRules {
    /// The car turns for which a crash stops a car.
    int stall = crash_stall;
    bool boost = true;
    /// What the crates may hold, as far as there is a boost.
    ItemSet items = every_item;

    bool any() const { return *this != HouseRules{}; }

    /// What the crates do hold.
    ItemSet crate_items() const;
    /// Such house rules cannot be raced under.
    bool leaves_crates_empty() const { return crate_items() == ItemSet{}; }

    /// The part of them that has an effect on a ruleset.
    HouseRules under(const Ruleset& ruleset) const;
    Ruleset applied_to(Ruleset ruleset) const;

    bool operator==(const HouseRules&) const = default;
};

/// The items of a text such as "oil, Rocket". There must be at least one, and no other word.
std::optional<ItemSet> items_named(std::string_view list);

} // namespace rally86
