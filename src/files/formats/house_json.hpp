#pragma once

#include "files/fields.hpp"
#include "race/setup/house_rules.hpp"

namespace rally86 {

// House rules have one form in packs, replays, saves and the remembered set-up.

inline constexpr auto house_keys = names("stall", "boost", "items");

/// The house rules under the key "house", if that holds an object. A bad part of them adds a
/// problem, and takes its default.
std::optional<HouseRules> read_house(const Fields& fields);

/// An object with a key for each thing that they change.
Json house_json(const HouseRules& house);

} // namespace rally86
