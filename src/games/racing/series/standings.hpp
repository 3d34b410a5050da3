#pragma once

#include "games/racing/series/progress.hpp"

namespace rally86 {

/// For each place in a race. Level cars each get those of the place that they share.
inline constexpr std::array points_for_places{10, 6, 3, 1};

/// A competitor's row in the table of a series.
struct Standing {
    CompetitorId competitor = {};
    /// It counts from 1. Level competitors share a place, and the next place is skipped.
    int place = 1;
    int points = 0;
    int wins = 0;
    int second_places = 0;
};

/// The leader is first.
using Standings = std::vector<Standing>;

/// Everyone who has raced or has a car, ranked by points, then by wins, and then by second places.
/// What a stand-in has driven counts for nothing.
Standings standings_of(const Progress& progress);

} // namespace rally86
