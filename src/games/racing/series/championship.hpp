#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// The pack's next race, between those who were set up and as many of its rivals as there are cars
/// for.
Match next_pack_race(const Series& championship, Context& context);

/// Those of a race's rivals that find a car beside the drivers who were set up. If the cars are too
/// few, they are the last ones.
std::vector<Level> racing_rivals(const PackRace& race, const RaceSetup& chosen);

/// Adds a car for each rival, or one for "my match" if a driver would be alone. A rival that is the
/// entrant of one of those cars already keeps it, and the others follow in order.
void add_rivals(Match& match, std::vector<Level> rivals);

/// Gives each car of a match after the first `chosen_cars` to a pack's rival of its level. One that
/// is not in the roster yet joins it.
void give_cars_to_rivals(CompetitorRoster& roster, const Match& match, int chosen_cars);

} // namespace rally86
