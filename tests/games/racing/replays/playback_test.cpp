#include "games/racing/replays/playback.hpp"
#include "games/racing/storage/archive.hpp"
#include "support/display.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("seeking either way gives the race as it stood") {
    const Replay replay = computer_race({.goal = 40});
    Playback playback{replay};
    for (const int turn : {2100, 5, 1024, 1023, 2050, 0}) {
        playback.seek(turn);
        Replay part = replay;
        part.turns.resize(static_cast<std::size_t>(turn));
        CHECK(playback.race().turns() == turn);
        CHECK(playback.race() == outcome_of(part));
    }
}

TEST_CASE("a replay is watched from the list, at a quarter to eight times its speed") {
    Session session;
    save_recent(session.context().store, computer_race({}));
    session.open("replays");
    session.press({Key::enter, Key::up, Key::up, Key::up, Key::up, Key::home});
    session.wait(ticks_per_second);
    CHECK_SHOWS(session, "8×");
    CHECK_SHOWS(session, "0:08");
    session.press({Key::down, Key::down, Key::down, Key::down, Key::down, Key::down, Key::space});
    CHECK_SHOWS(session, "‖ 1/4×");
    session.press(Key::end);
    CHECK_SHOWS(session, "wins");
}

TEST_CASE("at the end of a replay that was cut short, the car glides on to its cell") {
    Session session;
    Replay replay{.setup = {.game = Game::track, .track = track_of(oval)}};
    replay.turns.assign(4, {{input("U"), input("U")}});
    save_recent(session.context().store, replay);
    session.open("replays");
    session.press(Key::enter);
    const Point start = sure(pixel_of_car(session.canvas(), CarId::second));
    session.wait(2 * ticks_per_second);
    CHECK_SHOWS(session, session.text("replay.unfinished"));
    CHECK(pixel_of_car(session.canvas(), CarId::second) == start - Point{0, 4 * cell_size.height});
}

TEST_CASE("a paused replay steps one turn either way, and stops at its start") {
    Session session;
    Replay replay{.setup = {.game = Game::track, .track = track_of(oval)}};
    replay.turns.assign(4, {{input("U"), input("")}});
    save_recent(session.context().store, replay);
    session.open("replays");
    session.press({Key::enter, Key::space, Key::home});
    const Point start = sure(session.find(U'$'));
    const auto cells_up_after = [&](Key key) {
        session.press(key);
        session.wait(ticks_per_second);
        return start.y - sure(session.find(U'$')).y;
    };
    CHECK(cells_up_after(Key::right) == 1);
    CHECK(cells_up_after(Key::right) == 2);
    CHECK(cells_up_after(Key::right) == 3);
    CHECK(cells_up_after(Key::left) == 2);
    CHECK(cells_up_after(Key::left) == 1);
    CHECK(cells_up_after(Key::left) == 0);
    CHECK(cells_up_after(Key::left) == 0);
}

} // namespace rally86
