#pragma once

#include "games/racing/series/match.hpp"
#include "games/racing/series/standings.hpp"

namespace rally86 {

// Who is who, when a saved series goes on with a line-up that may have changed.

/// The competitors who have raced that the drivers of a line-up certainly are.
KnownDrivers recognise(const Progress& progress, const Match& line_up, const Settings& settings);

/// Asks of each other person in the line-up whether to take over from one who is absent, if anyone
/// is. It then calls `use`, unless a question was cancelled.
void ask_about_newcomers(Context& context, const Progress& progress, const Match& line_up,
                         std::function<void(const KnownDrivers&)> use);

/// The same between two races. Whoever has stayed in a seat is the same competitor, unless they
/// have picked another's name. So is a guest or a rival who comes back. A person who has just sat
/// down here is not known.
KnownDrivers recognise_in_series(const Progress& progress, const Match& line_up,
                                 const Settings& settings);

/// The people who have raced, have no car in a line-up, and so may come back. The leader is first.
Standings absent_people(const Progress& progress, const KnownDrivers& known);

} // namespace rally86
