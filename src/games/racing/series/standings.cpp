#include "games/racing/series/standings.hpp"

#include <map>
#include <tuple>

namespace rally86 {

namespace {

Standing totals_of(CompetitorId competitor, const std::vector<Leg>& legs) {
    Standing standing{competitor};
    for (const Leg& leg : legs) {
        const CarResult* result = leg.result_of(competitor);
        if (result == nullptr || result->stood_in || !leg.has_winner()) {
            continue;
        }
        standing.points += item(points_for_places, result->place - 1);
        standing.wins += result->place == 1 ? 1 : 0;
        standing.second_places += result->place == 2 ? 1 : 0;
    }
    return standing;
}

std::tuple<int, int, int> totals_in_order(const Standing& row) {
    return {row.points, row.wins, row.second_places};
}

} // namespace

Standings standings_of(const Progress& progress) {
    Standings totals;
    for (const Competitor& competitor : progress.roster.all()) {
        if (competitor.car || progress.has_raced(competitor.id)) {
            totals.push_back(totals_of(competitor.id, progress.legs));
        }
    }
    // Level competitors stay in the order of the roster.
    Standings standings;
    for (Standing standing : totals) {
        const auto is_ahead = [&standing](const Standing& rival) {
            return totals_in_order(rival) > totals_in_order(standing);
        };
        standing.place = static_cast<int>(std::ranges::count_if(totals, is_ahead)) + 1;
        standings.insert(std::ranges::upper_bound(standings, standing.place, {}, &Standing::place),
                         standing);
    }
    return standings;
}

} // namespace rally86
