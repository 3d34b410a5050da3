#pragma once

#include "games/racing/series/match.hpp"

namespace rally86 {

/// Adds a win to the lasting tally between the drivers of a match, and returns the wins of each.
/// The same names have the same tally, whichever cars they drive.
PerCar<int> add_to_tally(const Match& match, CarId winner, Context& context);

} // namespace rally86
