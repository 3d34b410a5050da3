#include "race/session/replaying.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

RaceSession session_with(const RaceSetup& setup, const InputSource& source) {
    RaceSession session{setup};
    for (const CarId car : session.race().cars()) {
        session.set_source(car, source);
    }
    return session;
}

/// The session must not outlive the replay.
RaceSession borrowing_session(const Replay& replay) {
    return session_with(replay.setup,
                        [&replay](const Race& race) { return replay.input_for(race); });
}

std::string turn_line(const Race& race) {
    std::string line = std::to_string(race.turns_begun());
    for (const CarId id : stored_cars(race.setup())) {
        // In a solo race the second car's columns show it at its start.
        const Car car = contains(race.cars(), id)
                            ? race.car(id)
                            : Car{race.track().layout.starts[id], race.setup().head_start[id]};
        line += fmt::format(" {} {} {} {}", car.at.x, car.at.y, car.stall, car.score);
    }
    return line + '\n';
}

std::string closing_lines(const Race& race) {
    const auto winner = race.winner();
    std::string lines = fmt::format("winner {}\n", winner ? encode(sign_of(*winner)) : "none");
    if (const auto flag = race.flag()) {
        lines += fmt::format("flag {} {}\n", flag->x, flag->y);
    }
    for (const Point cell : race.field().obstacles.cells()) {
        lines += fmt::format("obstacle {} {}\n", cell.x, cell.y);
    }
    return lines;
}

} // namespace

RaceSession session_of(const SharedReplay& replay) {
    return session_with(replay->setup,
                        [replay](const Race& race) { return replay->input_for(race); });
}

Race outcome_of(const Replay& replay) {
    RaceSession session = borrowing_session(replay);
    session.run_to_end();
    return session.race();
}

std::string trace_of(const Replay& replay) {
    std::string trace;
    RaceSession session = borrowing_session(replay);
    session.run_to_end([&trace](const Race& race, const CarTurn& /*car_turn*/) {
        if (race.between_turns() || race.over()) {
            trace += turn_line(race);
        }
    });
    return trace + closing_lines(session.race());
}

} // namespace rally86
