#pragma once

#include "race/race.hpp"

namespace rally86 {

enum class Medal : std::uint8_t { platinum, gold, silver, bronze };
template <>
inline constexpr auto names_of<Medal> = names("platinum", "gold", "silver", "bronze");

/// The time limit of each medal on a circuit. Each is a share of the time that the shortest way
/// takes without the boost. Platinum is under that time, and so needs the boost.
EnumMap<Medal, Ticks> medal_times(const RaceSetup& setup);

/// The best medal that a time earns.
std::optional<Medal> medal_for(Ticks time, const EnumMap<Medal, Ticks>& limits);

} // namespace rally86
