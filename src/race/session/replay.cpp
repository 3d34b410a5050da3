#include "race/session/replay.hpp"

namespace rally86 {

void Replay::record(const Race& race, CarInput input) {
    if (race.turns() < most_replay_turns) {
        turns.resize(static_cast<std::size_t>(race.turns()) + 1);
        turns.back()[race.due()] = input;
    }
}

std::optional<CarInput> Replay::input_for(const Race& race) const {
    if (!continues(race)) {
        return std::nullopt;
    }
    return item(turns, race.turns())[race.due()];
}

} // namespace rally86
