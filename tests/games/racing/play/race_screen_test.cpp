#include "games/racing/viewing.hpp"
#include "screen/widgets/dialog.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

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
        field.erase(0, field.find('\n')); // The top row has the names too.
        for (const char* label :
             {"$ Player 1", "WASD, Space: boost", "Ж Player 2", "↑←↓→, Enter: boost"}) {
            CHECK_MESSAGE(mentions(field, label), field);
        }
    }
}

TEST_CASE("a car that scores a lap stays in sight, but for classic rules") {
    for (const Rules rules : all_of<Rules>()) {
        RaceSetup setup = on_first_circuit(3, 2);
        setup.rules = rules;
        Viewing viewing{setup};
        viewing.let_the_computer_drive();
        while (viewing.race().car(CarId::first).score == 0) {
            viewing.tick();
        }
        CHECK(pixel_of_car(viewing.drawn(), CarId::first).has_value() == (rules != Rules::classic));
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
    session.press(Key::escape);
    CHECK_SHOWS(session, "0:03");
    CHECK(session.find(U'$') == car);

    session.press(Key::escape);
    session.wait(3 * ticks_per_second);
    session.press(Key::escape);
    CHECK_SHOWS(session, "0:03");
}

TEST_CASE("a race asks to be drawn whenever its picture changes, and in steps only for car turns") {
    const std::array<std::pair<Game, Settings>, 3> cases{
        {{Game::track, {}},
         {Game::rally, {.gliding = false}},
         {Game::track, {.theme = theme_called("green")}}}};
    for (const auto& [game, settings] : cases) {
        Session session;
        session.context().settings = settings;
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
        CHECK((spared > 2 * ticks_per_second || settings == Settings{}));
    }
}

TEST_CASE("in a pause the cars glide to their cells, and then the picture stands still") {
    Session session;
    open_race(session, {.setup = {.rules = Rules::party, .cars = 4},
                        .entrants = {{Level::five, Level::normal, Level::eight, Level::hard}}});
    session.wait(8 * ticks_per_second + 3);
    session.press(Key::escape);
    session.wait(ticks_per_second);
    const Canvas paused = session.canvas();
    for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
        session.wait(1);
        session.app().interpolate(0.5);
        REQUIRE((session.canvas() == paused));
    }
    session.press(Key::escape);
    for (const CarId id : all_cars) {
        const Point pixel = sure(pixel_of_car(session.canvas(), id));
        CHECK(pixel == middle_of_cell(cell_of_pixel(pixel)));
    }
}

} // namespace rally86
