#include "race/state/lap_positions.hpp"

#include <deque>

namespace rally86 {

namespace {

/// The way round may take the longer road of a fork, and so lose this many moves before it gains.
constexpr int longest_detour = 4;

/// The spots that a car can get to from the line, if it never loses more than `longest_detour`.
std::vector<LapSpot> spots_on_the_way(const Course& course, const PlannedLaps& laps) {
    constexpr int unreached = longest_detour + 1;
    // For each count of checkpoints and each cell: the fewest moves that a car there has lost.
    std::vector least_lost(course.checkpoints.size() + 1, Grid<int>{screen_size, unreached});
    std::vector<LapSpot> spots;
    std::deque<LapSpot> queue;
    const auto reach = [&](LapSpot spot, int lost) {
        if (int& least = item(least_lost, spot.lap.touched)[spot.cell]; lost < least) {
            if (std::exchange(least, lost) == unreached) {
                spots.push_back(spot);
            }
            queue.push_back(spot);
        }
    };
    for (const LapEnd& end : laps.ends) {
        reach({end.cell, end.next_lap()}, 0);
    }
    for (; !queue.empty(); queue.pop_front()) {
        const LapSpot from = queue.front();
        const int lost = item(least_lost, from.lap.touched)[from.cell];
        const int moves_left = laps.distances.moves_left(from.cell, from.lap);
        for (const Point step : all_steps) {
            const std::optional<Move> move = course.terrain.move(from.cell, step);
            LapProgress lap = from.lap;
            if (move && lap.advance(course, *move) != LapEvent::voided && lap.count == 0) {
                const int change = laps.distances.moves_left(move->to, lap) - moves_left;
                reach({move->to, lap}, std::max(lost + change, 0));
            }
        }
    }
    return spots;
}

int within_lap(int position, int lap_length) {
    return (position % lap_length + lap_length) % lap_length;
}

} // namespace

LapPositions::LapPositions(const Circuit& circuit)
    : laps_(plan_laps(circuit, all_ends(circuit.course))) {
    for (const LapSpot spot : spots_on_the_way(circuit.course, laps_)) {
        spots_.emplace(within_lap(position_of(spot.cell, spot.lap), laps_.lap_length), spot);
    }
}

int LapPositions::position_of(Point cell, LapProgress lap) const {
    // `moves_left` counts only the first crossing that a car owes.
    const int laps = lap.laps - std::max(lap.owed() - 1, 0);
    return laps * laps_.lap_length - laps_.distances.moves_left(cell, lap);
}

std::vector<LapSpot> LapPositions::spots_at(int position) const {
    std::vector<LapSpot> spots;
    const auto [first, last] = spots_.equal_range(within_lap(position, laps_.lap_length));
    for (auto entry = first; entry != last; ++entry) {
        LapSpot spot = entry->second;
        spot.lap.laps = (position - position_of(spot.cell, spot.lap)) / laps_.lap_length;
        spot.lap.count = spot.lap.laps;
        spots.push_back(spot);
    }
    return spots;
}

} // namespace rally86
