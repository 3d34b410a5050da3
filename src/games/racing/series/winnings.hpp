#pragma once

#include "games/racing/series/series.hpp"
#include "race/medals.hpp"

#include <map>
#include <set>

namespace rally86 {

/// The best that people have done in a championship.
struct Trophy {
    /// Gold, silver or bronze.
    Medal metal = Medal::bronze;
    int restarts = 0;

    /// The better is the less.
    friend auto operator<=>(Trophy, Trophy) = default;
};

/// What people have won at this machine from the computer.
struct Winnings {
    /// By `pack_id`.
    std::map<std::string, Trophy> trophies = {};
    std::set<Level> rivals_beaten = {};
    int cups = 0;

    std::optional<Trophy> trophy_of(const std::string& pack_id) const;
    friend bool operator==(const Winnings&, const Winnings&) = default;
};

Winnings load_winnings(Store& store);

/// A person on the podium of a series that is over.
struct Podium {
    CarId car = CarId::first;
    Medal metal = Medal::gold;
};

/// The best place of the people at this machine, if it is one of the first three and not the last.
std::optional<Podium> podium_place(const Series& series);

/// What a race has added to the winnings.
struct Gain {
    /// The best rival that was beaten for the first time.
    std::optional<Level> first_win_over;
    /// There was something to store, and that failed.
    bool is_lost = false;
};

/// Stores what the race that has just ended has won: the rivals that a person finished ahead of,
/// and a cup or a trophy.
Gain add_winnings(const Series& series, Context& context);

} // namespace rally86
