#include "games/racing/series/standings.hpp"

#include <map>
#include <tuple>

namespace rally86 {

namespace {

Standing totals_of(CompetitorId competitor, const std::vector<Leg>& legs, Scoring scoring) {
    Standing standing{competitor};
    for (const Leg& leg : legs) {
        const CarResult* result = leg.result_of(competitor);
        if (result == nullptr || result->stood_in) {
            continue;
        }
        if (scoring == Scoring::points) {
            standing.points += item(points_for_places, result->place - 1);
        }
        standing.wins += result->place == 1 ? 1 : 0;
        standing.second_places += result->place == 2 ? 1 : 0;
    }
    return standing;
}

std::tuple<int, int, int> totals_in_order(const Standing& row) {
    return {row.points, row.wins, row.second_places};
}

} // namespace

Standings standings_of(const Progress& progress, Scoring scoring) {
    Standings totals;
    for (const Competitor& competitor : progress.roster.all()) {
        if (competitor.car || progress.has_raced(competitor.id)) {
            totals.push_back(totals_of(competitor.id, progress.legs, scoring));
        }
    }
    std::multimap<int, Standing> by_place;
    for (Standing standing : totals) {
        const auto ahead = std::ranges::count_if(totals, [&standing](const Standing& rival) {
            return totals_in_order(rival) > totals_in_order(standing);
        });
        standing.place = static_cast<int>(ahead) + 1;
        by_place.emplace(standing.place, standing);
    }
    Standings standings;
    for (const auto& entry : by_place) {
        standings.push_back(entry.second);
    }
    return standings;
}

} // namespace rally86
