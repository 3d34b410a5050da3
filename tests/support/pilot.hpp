#pragma once

#include "drivers/driver.hpp"
#include "games/racing/series/match.hpp"
#include "support/session.hpp"

namespace rally86 {

/// Drives the first car of the race that has just opened on the screen, with real key presses,
/// until someone wins. `setup` must describe that race; the second car must be standing still, or
/// be driven by `rival`.
void drive_to_the_finish(Session& session, const RaceSetup& setup, Level level = Level::hard,
                         std::optional<Level> rival = {});

/// Drives the first car of whatever race is on the screen, by taps of its keys, until the result
/// can be left. Returns the time from the end of the countdown to the result.
Ticks drive_on_screen(Session& session, Level level = Level::hard);

/// Opens a race as the command line does.
void open_race(Session& session, const Match& match);

/// The set-up of a race on the first shipped circuit.
RaceSetup on_first_circuit(int laps, int cars);

/// The recording of a race between easy drivers.
Replay computer_race(const RaceSetup& setup);

} // namespace rally86
