#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace rally86 {

enum class Item : std::uint8_t { oil, shield, boost, rocket, tow };

template <>
inline constexpr auto names_of<Item> = names("oil", "shield", "boost", "rocket", "tow");

inline constexpr auto all_items = all_of<Item>();

using ItemSet = EnumMap<Item, bool>;

inline constexpr ItemSet every_item = [] {
    ItemSet items;
    items.values.fill(true);
    return items;
}();

} // namespace rally86
