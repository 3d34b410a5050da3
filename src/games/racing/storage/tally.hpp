#pragma once

#include "games/racing/series/match.hpp"

namespace rally86 {

struct TallyEntry {
    std::string name;
    /// The races in which this driver has finished ahead of the other.
    int wins = 0;
};

/// The head-to-head score of two drivers, the one with more wins first.
using Tally = std::array<TallyEntry, 2>;

/// Adds a race to the score of each two of its drivers, of whom one is a person at this machine. A
/// stand-in is not a driver. Returns the score of the best two people, or else that of a duel.
std::optional<Tally> add_to_tallies(const Match& match, const RaceResults& results,
                                    Context& context);

/// The scores between people, and then those of people against the computer. Among each, the score
/// of the most races is first.
std::vector<Tally> load_tallies(Context& context);

/// True if a rival has ever finished ahead of a person.
bool has_beaten_a_person(Level rival, Store& store);

/// The names that the seats have, and then those of everyone else who has raced here.
std::vector<std::string> earlier_names(Context& context);

} // namespace rally86
