#pragma once

#include "games/racing/series/match.hpp"

namespace rally86 {

/// Adds a win to the lasting tally between the drivers of a match, and returns the wins of each.
/// The same names have the same tally, whichever cars they drive.
PerCar<int> add_to_tally(const Match& match, CarId winner, Context& context);

struct TallyEntry {
    std::string name;
    int wins = 0;
};

/// The drivers of one tally, the one with the most wins first.
using Tally = std::vector<TallyEntry>;

/// Every tally, the one of the most races first.
std::vector<Tally> load_tallies(Context& context);

} // namespace rally86
