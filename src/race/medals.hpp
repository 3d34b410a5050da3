#pragma once

#include "race/race.hpp"

namespace rally86 {

enum class Medal : std::uint8_t { gold, silver, bronze };
constexpr auto names_of(Medal /*tag*/) {
    return names("gold", "silver", "bronze");
}

/// The time that each medal takes on a circuit: a share above that of driving the shortest way
/// from the start without the boost.
EnumMap<Medal, Ticks> medal_times(const RaceSetup& setup);

/// The best medal that a time earns.
std::optional<Medal> medal_for(Ticks time, const EnumMap<Medal, Ticks>& limits);

} // namespace rally86
