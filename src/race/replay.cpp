#include "race/replay.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

namespace rally86 {

void Replay::record(const Race& race, Pad pad) {
    if (race.turns() < most_replay_turns) {
        turns.resize(static_cast<std::size_t>(race.turns()) + 1);
        turns.back()[race.due()] = pad;
    }
}

Race Replay::outcome() const {
    Race race{setup};
    while (continues(race)) {
        advance(race);
    }
    return race;
}

std::string trace_of(const Replay& replay) {
    std::string trace;

    Race race{replay.setup};
    for (int turn = 1; replay.continues(race); ++turn) {
        while (race.turns() < turn && !race.winner()) {
            replay.advance(race);
        }
        trace += fmt::format("{}", turn);
        for (const CarId id : replay.setup.listed_cars()) {
            const Car& car = race.car(id);
            trace += fmt::format(" {} {} {} {}", car.at.x, car.at.y, car.stall, car.score);
        }
        trace += '\n';
    }
    const auto winner = race.winner();
    trace += fmt::format("winner {}\n", winner ? encode(sign_of(*winner)) : "none");
    if (const auto flag = race.field().flag) {
        trace += fmt::format("flag {} {}\n", flag->x, flag->y);
    }
    for (const Point cell : race.field().obstacles.cells()) {
        trace += fmt::format("obstacle {} {}\n", cell.x, cell.y);
    }
    return trace;
}

} // namespace rally86
