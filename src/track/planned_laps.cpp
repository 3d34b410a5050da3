#include "track/planned_laps.hpp"

namespace rally86 {

PlannedLaps plan_laps(const Circuit& circuit, std::vector<LapEnd> ends, const Avoided& avoided) {
    const VoidLaps void_laps = circuit.to_line.void_laps();
    LapDistances distances{circuit.course, ends, avoided, void_laps};
    int least = 0;
    for (int round = 0; round < 2; ++round) {
        least = no_way - 1;
        for (LapEnd& end : ends) {
            end.extra_moves = distances.moves_left(end.cell, end.next_lap());
            least = std::min(least, end.extra_moves);
        }
        std::erase_if(ends, [](const LapEnd& end) { return end.extra_moves >= no_way; });
        for (LapEnd& end : ends) {
            end.extra_moves -= least;
        }
        distances = {circuit.course, ends, avoided, void_laps};
    }
    return {std::move(ends), std::move(distances), least};
}

} // namespace rally86
