#pragma once

#include "games/racing/series/series.hpp"
#include "race/session/medals.hpp"

#include <map>
#include <set>

namespace rally86 {

/// For each of the first three places.
inline constexpr std::array podium_metals{Medal::gold, Medal::silver, Medal::bronze};

/// The best that people have done in a championship.
struct Trophy {
    /// One of `podium_metals`.
    Medal metal = Medal::bronze;
    int restarts = 0;

    /// The better is the less.
    friend auto operator<=>(Trophy, Trophy) = default;
};

/// What people have won at this machine from the computer.
struct Winnings {
    std::map<PackId, Trophy> trophies = {};
    std::set<Level> rivals_beaten = {};
    int cups = 0;

    std::optional<Trophy> trophy_of(const PackId& pack) const;
    bool operator==(const Winnings&) const = default;
};

/// A trophy that was stored without an author is filed under the pack of its name, if only one pack
/// has that name.
Winnings load_winnings(Store& store, const TrackLibrary& library);

/// The folder of the first pack of the career that has no gold trophy yet.
std::optional<Path> next_in_career(const Winnings& winnings, const TrackLibrary& library);

/// The best place of the people at this machine in a series that is over, if it is one of the first
/// three and they are not last by themselves.
std::optional<int> podium_place(const Series& series);

/// What a race has added to the winnings.
struct NewWinnings {
    /// The best rival that was beaten for the first time.
    std::optional<Level> first_win_over;
    /// There was something to store, and that failed.
    bool is_lost = false;
};

/// Stores what the race that has just ended has won: the rivals that a person finished ahead of,
/// and a cup or a trophy.
NewWinnings add_winnings(const Series& series, const RaceResults& results, Context& context);

/// Moves "my match" up if a person here finished ahead of every car of it, and down if it finished
/// ahead of them all. Returns what it now is, if it raced them.
std::optional<Level> adjust_my_match(const Match& match, const RaceResults& results,
                                     Settings& settings);

} // namespace rally86
