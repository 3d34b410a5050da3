#pragma once

#include "games/racing/series/entrant.hpp"
#include "games/racing/series/map_choice.hpp"

namespace rally86 {

/// A race to be run: its set-up, where its map comes from, and who drives.
struct Match {
    RaceSetup setup = {};
    MapChoice map = {};
    PerCar<Entrant> entrants = entrants_for({});
    /// Where `--record` wants the replay.
    std::optional<Path> record_to = {};

    /// The seat of the person who drives a car, unless the computer does.
    std::optional<Seat> seat_of(CarId car) const;
    /// The seats that drive.
    People people() const;
};

/// A fresh seed of the other parity, so that two cars take turns to move first.
Seed seed_after(Seed last, Context& context);

/// The name of a car's driver, as results and replays show it.
std::string driver_name(const Match& match, CarId id, const Context& context);

} // namespace rally86
