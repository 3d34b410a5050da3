#pragma once

#include "race/race.hpp"

namespace rally86 {

/// Where a car with the flag on board should head: a far cell that it gets to before any rival can.
Point refuge_for(const Race& race, CarId id, Random& random);

/// True if a rival can cut off the carrier's way to its refuge.
bool is_cut_off(const Race& race, CarId id, const Reach& to_refuge);

/// Where to head off a carrier whose straight way leads round and round, through tunnels. A slower
/// car would never catch it from behind. It is absent if that way ends at a wall.
std::optional<Point> intercept_for(const Race& race, CarId id, CarId carrier);

/// The step into the carrier, for a rival that is next to it.
std::optional<Point> ramming_step(const Race& race, CarId id);

} // namespace rally86
