#include "race/session/replay.hpp"

namespace rally86 {

void Replay::record(const Race& race, Pad pad) {
    if (race.turns() < most_replay_turns) {
        turns.resize(static_cast<std::size_t>(race.turns()) + 1);
        turns.back()[race.due()] = pad;
    }
}

std::optional<Pad> Replay::pad_for(const Race& race) const {
    if (!continues(race)) {
        return std::nullopt;
    }
    return item(turns, race.turns())[race.due()];
}

} // namespace rally86
