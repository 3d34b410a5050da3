#include "support/pilot.hpp"

#include "games/racing/play/race_screen.hpp"

namespace rally86 {

// The keys come from a driver in a copy of the race, so the race on the screen is won only if every
// press reaches its car on time.
void drive_to_the_finish(Session& session, const RaceSetup& setup, Level level,
                         std::optional<Level> rival) {
    const auto keys = [](Pad pad, bool down) {
        return Signals{KeySignal{Key::a, down && pad.left}, KeySignal{Key::d, down && pad.right},
                       KeySignal{Key::w, down && pad.up}, KeySignal{Key::s, down && pad.down},
                       KeySignal{Key::q, down && pad.action}};
    };
    Race race{setup};
    Driver driver{race, CarId::first, level};
    Driver other{race, CarId::second, rival.value_or(Level::easy)};
    session.wait_for_countdown();
    while (!race.winner()) {
        const Pad pad = race.due() == CarId::first ? driver.drive(race) : Pad{};
        race.play(rival && race.due() == CarId::second ? other.drive(race) : pad);
        session.send(keys(pad, true));
        session.send(keys(pad, false));
        session.wait(race.ticks_until_due() - 2);
    }
    session.wait(ticks_per_second);
}

Replay computer_race(const RaceSetup& setup) {
    RaceSession session{setup};
    session.record({});
    for (const CarId car : session.race().cars()) {
        set_driver(session, car, Level::easy);
    }
    session.run_to_end();
    return session.recording();
}

void open_race(Session& session, const Match& match) {
    session.context().open(std::make_shared<RaceScreen>(session.context(), Series{match}));
    session.wait(2);
}

RaceSetup on_first_circuit(int laps, int cars) {
    return {.game = Game::track, .track = shipped(Game::track).front(), .goal = laps, .cars = cars};
}

} // namespace rally86
