#pragma once

#include "drivers/driver.hpp"
#include "games/racing/series/map_choice.hpp"

namespace rally86 {

/// Who drives a car.
enum class Player : std::uint8_t { human, easy, normal, hard };
constexpr auto names_of(Player /*tag*/) {
    return names("human", "easy", "normal", "hard");
}

/// The level of a computer player.
constexpr std::optional<Level> level_of(Player player) {
    return from_name<Level>(name_of(player));
}

enum class Mode : std::uint8_t { race, trial, cup, test_drive };

/// A race of a cup that is over.
struct Leg {
    Game game = Game::rally;
    MapChoice map;
    std::string title;
    PerSeat<int> scores;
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
    PerSeat<Player> players = {};
    /// The races that each has won so far.
    PerSeat<int> tally = {};
    /// Where `--record` wants the replay.
    std::optional<Path> record_to = {};

    std::vector<Leg> legs = {};
    PerSeat<int> cup_head_start = {};

    People people() const {
        return {{players[Seat::first] == Player::human,
                 players[Seat::second] == Player::human && setup.cars == 2}};
    }
    std::optional<Seat> cup_winner() const;
};

/// The same race again, on its map as the file now has it, with a seed of the other parity.
Match rematch(Match match, Context& context);

/// The next race of a cup: the other game, on a map that it has not had. A cup that is won begins
/// anew.
Match next_leg(Match match, Context& context);

/// The name of a seat's player, as results and replays show it.
std::string driver_name(const Match& match, Seat seat, const Context& context);

} // namespace rally86
