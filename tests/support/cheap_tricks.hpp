#pragma once

#include "drivers/skill.hpp"
#include "race/race.hpp"

namespace rally86 {

/// Ways to hold the flag in Keep-away without running. None of them should win.
enum class Trick : std::uint8_t { rocking_in_a_corner, shuttling_in_a_tunnel, circling_a_post };

template <>
inline constexpr auto names_of<Trick> =
    names("rocking in a corner", "to and fro in a tunnel", "circling a post");

/// The first car chases as rival 5 does, and plays the trick whenever it has the flag. A rival
/// drives the second. Returns nullopt if the arena has no place for the trick.
std::optional<Race> race_with_trick(const RaceSetup& setup, Trick trick, Level rival);

} // namespace rally86
