#pragma once

#include "games/racing/series/entrant.hpp"
#include "games/racing/series/map_choice.hpp"

namespace rally86 {

enum class Mode : std::uint8_t { race, trial, cup, test_drive };

/// A race of a cup that is over.
struct Leg {
    Game game = Game::rally;
    MapChoice map;
    std::string title;
    PerCar<int> scores;
};

inline constexpr int cup_wins = 3;
/// A cup's races are short. Its head start is counted in flags, out of this many.
inline constexpr int cup_flags = 11;
inline constexpr int cup_laps = 3;

/// A race to be run, with what carries over to the next.
struct Match {
    Mode mode = Mode::race;
    RaceSetup setup = {};
    MapChoice map = {};
    PerCar<Entrant> entrants = entrants_for({});
    /// The races that each has won so far.
    PerCar<int> tally = {};
    /// Where `--record` wants the replay.
    std::optional<Path> record_to = {};

    std::vector<Leg> legs = {};
    PerCar<int> cup_head_start = {};

    /// The seat of the person who drives a car, unless the computer does.
    std::optional<Seat> seat_of(CarId car) const;
    /// The seats that drive.
    People people() const;
    std::optional<CarId> cup_winner() const;
};

/// The same race again, on its map as the file now has it, with a seed of the other parity.
Match rematch(Match match, Context& context);

/// The next race of a cup: the other game, on a map that it has not had. A cup that is won begins
/// anew.
Match next_leg(Match match, Context& context);

/// The name of a car's driver, as results and replays show it.
std::string driver_name(const Match& match, CarId id, const Context& context);

} // namespace rally86
