#include "drivers/driver.hpp"
#include "games/racing/view/race_view.hpp"
#include "screen/widgets/dialog.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

TEST_CASE("the top row says wrong way, last lap and match point when they are true") {
    Session session;
    open_race(session, {.setup = on_first_circuit(1, 2)});
    CHECK_SHOWS(session, "LAST LAP");
    open_race(session, {.setup = {.goal = 3, .head_start = {{0, 2}}}});
    CHECK_SHOWS(session, "MATCH POINT");
    open_race(session, {.setup = {.game = Game::track, .track = track_of(oval), .goal = 3}});
    session.wait_for_countdown();
    session.send({KeySignal{Key::down, true}});
    session.wait(36);
    CHECK_FALSE(session.shows("WRONG WAY"));
    session.send({KeySignal{Key::down, false}, KeySignal{Key::right, true}});
    session.wait_for("WRONG WAY");
}

TEST_CASE("a missed checkpoint is told in full in Russian, clear of the clock") {
    Session session{russian()};
    const SharedTrack track = check_track(oval_with({{{20, 4}, U'1'}, {{2, 4}, U'2'}})).track;
    open_race(session, {.setup = {.game = Game::track, .track = track, .goal = 10, .cars = 1}});
    session.send({KeySignal{Key::w, true}});
    session.wait_for("МИМО");
    CHECK_SHOWS(session, "МИМО ОТМЕТКИ 1 0:00.");
}

TEST_CASE("the countdown's labels are whole, wherever the cars start") {
    std::vector<SharedTrack> tracks = shipped(Game::track);
    for (Seed seed = 1; seed <= 10; ++seed) {
        tracks.push_back(generate_map(seed));
    }
    TrackDraft in_a_corner = draft_of(oval);
    in_a_corner.rows.resize(screen_size.height, std::u32string(screen_size.width, sign::wall));
    tracks.push_back(check_track(in_a_corner).track);
    for (const SharedTrack& track : tracks) {
        Session session;
        open_race(session, {.setup = {.game = Game::track, .track = track}});
        std::string field = session.screen();
        field.erase(field.rfind("WASD")); // The bottom row has the keys too.
        for (const char* label : {"$ WASD", "Space boost", "Ж ↑←↓→", "Enter boost"}) {
            CHECK_MESSAGE(mentions(field, label), field);
        }
    }
}

TEST_CASE("a car that scores a lap stays in sight, but for classic rules") {
    for (const Rules rules : all_of<Rules>()) {
        Session session;
        RaceSetup setup = on_first_circuit(3, 2);
        setup.rules = rules;
        RaceSession run{setup};
        set_driver(run, CarId::first, Level::hard);
        run.set_source(CarId::second, stand_still);
        RaceView view{run.race()};
        run.run_while(
            [](const Race& race) { return race.car(CarId::first).score == 0; },
            [&](const Race& race, const CarTurn& car_turn) { view.update(race, car_turn); });
        Canvas canvas;
        view.draw_cars(canvas, run.race(), session.context());
        CHECK(contains(canvas.text(), '$') == (rules != Rules::classic));
    }
}

TEST_CASE("a race runs on under a menu that does not pause it, with its keys let go") {
    Session session;
    open_race(session, {});
    session.wait_for_countdown();
    session.send({KeySignal{Key::d, true}});
    session.wait(24);
    const auto car = sure(session.find(U'$'));
    confirm(session.context(), Message{"title.quit"}, "menu.quit", [] {});
    session.wait(3 * ticks_per_second);
    CHECK_SHOWS(session, "0:03");
    session.press(Key::escape);
    CHECK(session.find(U'$') == car);

    session.press(Key::escape);
    session.wait(3 * ticks_per_second);
    CHECK_SHOWS(session, "0:03");
}

TEST_CASE("a race asks to be drawn whenever its picture changes, and not between car turns") {
    for (const Game game : all_of<Game>()) {
        Session session;
        open_race(session, {.setup = {.game = game,
                                      .rules = Rules::party,
                                      .track = shipped(game).back(),
                                      .goal = 2,
                                      .cars = 4},
                            .entrants = {{Level::five, Level::normal, Level::eight, Level::hard}}});
        session.context().notify(Message{"race.no_ghost"});
        Canvas shown;
        Canvas now;
        int spared = 0;
        int missed = 0;
        for (Ticks tick = 0; tick < 40 * ticks_per_second; ++tick) {
            session.wait(1);
            session.app().draw(now);
            if (!session.app().take_change()) {
                ++spared;
                missed += now == shown ? 0 : 1;
            }
            shown = now;
        }
        CHECK(missed == 0);
        CHECK(spared > 0);
    }
}

} // namespace rally86
