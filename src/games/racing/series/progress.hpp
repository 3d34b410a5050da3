#pragma once

#include "games/racing/maps/pack.hpp"
#include "games/racing/series/competitor.hpp"
#include "race/session/results.hpp"

namespace rally86 {

/// How a race ended for one competitor.
struct Finish {
    CompetitorId competitor = {};
    CarResult result;

    bool operator==(const Finish&) const = default;
};

/// A race of a series that is over.
struct Leg {
    RaceKind kind;
    MapChoice map;
    /// The map's name.
    std::string title;
    /// The best is first.
    std::vector<Finish> finishes;
    /// The race's terms, if it was from a pack.
    std::optional<RaceTerms> terms = {};

    /// A race without one gives no points.
    bool has_winner() const {
        return !finishes.empty() && finishes.front().result.ending != RaceEnding::did_not_finish;
    }

    /// Null for a competitor who did not race.
    const CarResult* result_of(CompetitorId competitor) const {
        const auto finish = std::ranges::find(finishes, competitor, &Finish::competitor);
        return finish != finishes.end() ? &finish->result : nullptr;
    }

    bool operator==(const Leg&) const = default;
};

/// What was left to chance in a race that is not over yet. It is drawn only once.
struct DrawnRace {
    MapChoice map;
    Seed seed = 0;
    RaceKind kind = {};

    bool operator==(const DrawnRace&) const = default;
};

/// The most restarts that are counted.
inline constexpr int most_restarts = 9999;
inline constexpr int most_legs = most_pack_races;

/// How far a series has come.
struct Progress {
    CompetitorRoster roster = {};
    std::vector<Leg> legs = {};
    /// The times that a race was begun again, or left and come back to.
    int restarts = 0;
    std::optional<DrawnRace> drawn = {};

    bool has_raced(CompetitorId competitor) const {
        return std::ranges::any_of(
            legs, [competitor](const Leg& leg) { return leg.result_of(competitor) != nullptr; });
    }

    bool operator==(const Progress&) const = default;
};

} // namespace rally86
