#pragma once

#include "games/racing/series/series.hpp"
#include "net/net_session.hpp"

namespace rally86 {

// Between a series and the offers that carry its races to other machines.

/// An offer of a match for the lobby. `so_far` gives a cup's standings.
Offer offer_of(const Match& match, const Series& so_far, const CarOwners& owners,
               const Context& context);

/// The series as a guest has it. `players` drive this machine's cars, in order.
Series series_of(const Fixture& fixture, MachineId me, const std::vector<Entrant>& players,
                 const std::optional<Path>& record_to);

/// A fixture's map, as a card shows it.
ChosenMap map_of(const Fixture& fixture, const Context& context);

/// Saves a map among the user's tracks, unless it is there already, and says which.
void keep_map(const Track& track, Context& context);

} // namespace rally86
