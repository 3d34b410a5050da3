#include "support/pilot.hpp"

#include "games/racing/flow/flows.hpp"
#include "games/racing/play/race_screen.hpp"

namespace rally86 {

namespace {

Signals keys(CarInput input, bool down) {
    return {KeySignal{Key::a, down && input.left}, KeySignal{Key::d, down && input.right},
            KeySignal{Key::w, down && input.up}, KeySignal{Key::s, down && input.down},
            KeySignal{Key::q, down && input.action}};
}

} // namespace

Ticks drive_on_screen(Session& session, Level level) {
    const auto on_screen = [&session] {
        return dynamic_cast<const RaceScreen*>(&session.app().top());
    };
    REQUIRE_MESSAGE(on_screen() != nullptr, session.last_screen());
    Driver driver{on_screen()->race(), CarId::first, level};
    session.wait_for_countdown();
    int steered_for = -1;
    Ticks ticks = 0;
    for (; on_screen() != nullptr; ++ticks) {
        REQUIRE(ticks < 600 * ticks_per_second);
        Race race = on_screen()->race();
        while (race.due() != CarId::first && !race.over()) {
            race.play({});
        }
        if (!race.over() && std::exchange(steered_for, race.turns()) != race.turns()) {
            // A coached race waits for a first key, whatever the driver thinks.
            const CarInput input = race.turns() == 0 ? driver.drive(race) | CarInput{.action = true}
                                                     : driver.drive(race);
            session.send(keys(input, true));
            session.send(keys(input, false));
        }
        session.wait(1);
    }
    session.wait(ticks_per_second);
    return ticks;
}

// The keys come from a driver in a copy of the race, so the race on the screen is won only if every
// press reaches its car on time.
void drive_to_the_finish(Session& session, const RaceSetup& setup, Level level,
                         std::optional<Level> rival) {

    Race race{setup};
    Driver driver{race, CarId::first, level};
    Driver other{race, CarId::second, rival.value_or(Level::easy)};
    session.wait_for_countdown();
    while (!race.winner()) {
        const CarInput input = race.due() == CarId::first ? driver.drive(race) : CarInput{};
        race.play(rival && race.due() == CarId::second ? other.drive(race) : input);
        session.send(keys(input, true));
        session.send(keys(input, false));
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
    session.context().open(race_at_home(session.context(), Series{match}));
    session.wait(2);
}

RaceSetup on_first_circuit(int laps, int cars) {
    return {.game = Game::track, .track = shipped(Game::track).front(), .goal = laps, .cars = cars};
}

} // namespace rally86
