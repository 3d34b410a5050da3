#pragma once

#include "games/racing/series/series.hpp"
#include "net/host.hpp"

namespace rally86 {

// Between a series and the offers that carry its races to other machines.

/// An offer of a series' current race, with the standings if it has any.
Offer offer_of(const Series& series, const CarOwners& owners, const Context& context);

/// If the offer cannot be sent, it says so and returns false.
bool send_offer(Host& host, const Offer& offer, Context& context);

/// The series as a guest has it. `players` drive this machine's cars, in order. Throws a
/// `Failure` if the offer's standings make no sense.
Series series_of(const OfferedRace& offered_race, MachineId me, const std::vector<Entrant>& players,
                 const std::optional<Path>& record_to);

} // namespace rally86
