#pragma once

#include "games/racing/maps/pack.hpp"
#include "games/racing/series/entrant.hpp"
#include "race/session/replay.hpp"

namespace rally86 {

/// A race to be run: its set-up, where its map comes from, and who drives.
struct Match {
    RaceSetup setup = {};
    MapChoice map = {};
    PerCar<Entrant> entrants = {{Seat::first, Seat::second, Seat::third, Seat::fourth}};
    /// Names that override those that the drivers have at this machine. They may be empty.
    PerCar<std::string> names = {};
    /// Where `--record` wants the replay.
    std::optional<Path> record_to = {};

    /// The race tells a newcomer what to press.
    bool coached = false;
    /// The run to race, in place of one's own best.
    std::shared_ptr<const Replay> ghost = {};

    /// The seat of the person who drives a car, unless the computer does.
    std::optional<Seat> seat_of(CarId car) const;
    bool is_remote(CarId car) const { return std::holds_alternative<Remote>(entrants[car]); }
    bool is_online() const;
    /// True if the same drivers have the same cars, assists and head starts.
    bool has_drivers_of(const Match& other) const;
    /// The seats that drive.
    People people() const;
    /// The seats that drive, in the order of their cars.
    std::vector<Seat> seats() const;

    /// Gives the next car to each seat that is not empty, as far as the rules have cars. Returns
    /// the car of each seat.
    PerSeat<std::optional<CarId>> line_up(const PerSeat<Player>& players);
};

/// The level at which the computer drives for an entrant, unless it is a person.
std::optional<Level> level_of(const Entrant& entrant, const Settings& settings);

/// Who an entrant is. Without the settings, a person at this machine is known by the seat.
Identity identity_of(const Entrant& entrant);
Identity identity_of(const Entrant& entrant, const Settings& settings);
/// The same, but "my match" is the rival that it now is.
Identity identity_in_race(const Entrant& entrant, const Settings& settings);

/// A fresh seed that lets the next car move first, however many there are.
Seed seed_after(Seed last, Context& context);

/// The name of a car's driver, as results and replays show it. No two of a match are alike.
std::string driver_name(const Match& match, CarId id, const Context& context);
PerCar<std::string> driver_names(const Match& match, const Context& context);

/// The names with a mark on each stand-in.
PerCar<std::string> with_stand_ins(PerCar<std::string> names, const StandIns& stand_ins,
                                   const Context& context);

} // namespace rally86
