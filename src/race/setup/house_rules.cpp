#include "race/setup/house_rules.hpp"

#include "core/text.hpp"

#include <sstream>

namespace rally86 {

ItemSet HouseRules::crate_items() const {
    ItemSet held = items;
    held[Item::boost] = held[Item::boost] && boost;
    return held;
}

HouseRules HouseRules::under(const Ruleset& ruleset) const {
    if (!ruleset.house_rules) {
        return {};
    }
    const HouseRules all_in_crates{stall, boost};
    return ruleset.has_items() && crate_items() != all_in_crates.crate_items() ? *this
                                                                               : all_in_crates;
}

Ruleset HouseRules::applied_to(Ruleset ruleset) const {
    if (!ruleset.house_rules) {
        return ruleset;
    }
    ruleset.stall = stall;
    ruleset.crate_items = crate_items();
    if (!boost) {
        ruleset.slipstream = false;
        ruleset.action = ruleset.has_items() ? Action::uses_item : Action::nothing;
    }
    return ruleset;
}

std::optional<ItemSet> items_named(std::string_view list) {
    std::string spaced = to_lower(list);
    std::ranges::replace(spaced, ',', ' ');
    std::istringstream words{spaced};
    ItemSet items;
    for (std::string word; words >> word;) {
        const std::optional<Item> named = from_name<Item>(word);
        if (!named) {
            return std::nullopt;
        }
        items[*named] = true;
    }
    return items != ItemSet{} ? std::optional{items} : std::nullopt;
}

} // namespace rally86
