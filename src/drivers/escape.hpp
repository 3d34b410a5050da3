#pragma once

#include "race/race.hpp"

namespace rally86 {

/// Where a car with the flag on board should head: a far cell that it gets to before any rival can.
Point refuge_for(const Race& race, CarId id, Random& random);

/// True if a rival can cut off the carrier's way to its refuge.
bool is_cut_off(const Race& race, CarId id, const Reach& to_refuge);

/// The step into the carrier, for a rival that is next to it.
std::optional<Point> ramming_step(const Race& race, CarId id);

} // namespace rally86
