#pragma once

#include "games/racing/series/match.hpp"

namespace rally86 {

/// Adds a race to the lasting tally between its drivers, and returns the wins of each. The same
/// drivers have the same tally, whichever cars they drive, and a stand-in is not one of them. There
/// is no tally unless a person at this machine raced someone.
std::optional<PerCar<int>> add_to_tally(const Match& match, const RaceResults& results,
                                        Context& context);

struct TallyEntry {
    std::string name;
    int wins = 0;
};

/// The drivers of one tally, the one with the most wins first.
using Tally = std::vector<TallyEntry>;

/// Every tally, the one of the most races first.
std::vector<Tally> load_tallies(Context& context);

} // namespace rally86
