#include "games/racing/hud/news.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/storage/race_records.hpp"
#include "games/racing/viewing.hpp"
#include "support/pilot.hpp"

#include <set>

namespace rally86 {

namespace {

RaceSetup short_race_of(RaceMode mode) {
    RaceSetup setup = mode == RaceMode::knockout ? on_first_circuit(2, 2) : RaceSetup{.goal = 12};
    setup.mode = mode;
    return setup;
}

} // namespace

TEST_CASE("each mode is chosen in the set-up, driven by keys, and sets no record") {
    for (const auto& [game, goal_row] : {std::pair{"track", "Rounds 5"}, {"rally", "Points 21"}}) {
        Session session;
        session.open(game);
        session.choose("Driver of Ж", Key::right);
        session.choose("Mode", Key::right);
        CHECK_SHOWS(session, goal_row);
        session.choose("Rules", Key::right); // The mode outlasts a step through classic rules.
        CHECK_SHOWS(session, "Mode —");
        session.press({Key::left, Key::digit7});
        CHECK_SHOWS(session, goal_row);
        session.choose("Start");
        drive_on_screen(session);
        CHECK_SHOWS(session, "$ Player 1");
        CHECK_SHOWS(session, "1 Again");
        CHECK(load_all_records(session.context().store).empty());
        session.choose("Change the set-up");
        CHECK_SHOWS(session, goal_row);
    }
}

TEST_CASE("each mode has its own help, sounds and news, in both languages") {
    const std::map<RaceMode, std::set<Cue>> own_cues{
        {RaceMode::knockout, {Cue::knockout, Cue::lap, Cue::alarm, Cue::go}},
        {RaceMode::keepaway, {Cue::flag, Cue::point, Cue::steal}}};
    for (const Language& language : built_in_languages()) {
        for (const auto& [mode, cues] : own_cues) {
            Session session{language};
            const RaceSetup setup = short_race_of(mode);
            open_race(session, {.setup = setup, .entrants = {{Level::four, Level::six}}});
            CHECK_SHOWS(session, session.context().text(message_for("tagline", setup.kind())));
            session.press(Key::f1);
            CHECK_SHOWS(session, session.text("help." + std::string{name_of(mode)} + ".title"));
            session.press({Key::f1, Key::enter});
            session.wait_for_countdown();
            session.heard();
            if (mode == RaceMode::knockout) {
                for (const char* news : {"race.faster", "race.out", "race.ready"}) {
                    session.wait_for(session.text(news));
                }
            }
            session.wait_for(session.text("result.again"));
            std::set<Cue> heard;
            for (const Sound sound : session.heard()) {
                heard.insert(sound.cue);
            }
            for (const Cue cue : cues) {
                CHECK_MESSAGE(heard.contains(cue), name_of(cue));
            }
        }
    }
}

TEST_CASE("the limit and the carried flag show in sprites and in cells") {
    for (const bool is_plain : {false, true}) {
        Viewing rounds{short_race_of(RaceMode::knockout)};
        Viewing chase{short_race_of(RaceMode::keepaway)};
        for (Viewing* viewing : {&rounds, &chase}) {
            viewing->settings().theme = theme_called(is_plain ? "green" : "colour");
            viewing->let_the_computer_drive();
        }
        const Canvas ring = rounds.drawn();
        const auto is_line = [](const Sprite& sprite) {
            return sprite.colour == Paint{Colour::danger};
        };
        const auto line =
            std::get<KnockoutMode>(rounds.race().state().any_mode).limit_line(rounds.race());
        const Point on_line = origin_of(rounds.race(), rounds.context()) + line.at(0).cell;
        CHECK((is_plain ? ring[on_line].glyph == Glyph{U'▒'}
                        : std::ranges::any_of(ring.sprites(), is_line)));

        while (!chase.view().race().mode().carrier()) {
            chase.tick();
        }
        const Canvas field = chase.drawn();
        CHECK((is_plain ? mentions(field.text(), "⚑")
                        : sprite_showing(field, bitmap_named("flag_1")) ||
                              sprite_showing(field, bitmap_named("flag_2"))));
    }
}

TEST_CASE("the carrier glides evenly at every speed, though it loses every fourth turn") {
    TrackDraft hall{.rows = {std::u32string(70, U'X'), U'X' + std::u32string(68, U' ') + U'X',
                             U'X' + std::u32string(68, U' ') + U'X', std::u32string(70, U'X')},
                    .game = Game::rally};
    hall.rows[1].replace(1, 3, {U'$', U' ', sign::flag_spot});
    hall.rows[2][1] = U'Ж';
    hall.obstacles = 0;
    for (int speed = speeds.least; speed <= speeds.most; ++speed) {
        CAPTURE(speed);
        Viewing viewing{{.mode = RaceMode::keepaway,
                         .track = admit_track(hall, LapRule::full_circuit).track,
                         .speed = speed}};
        viewing.hold("R", 6);
        std::vector<int> places;
        for (Ticks tick = 0; tick < 40 * turn_ticks(speed); ++tick) {
            viewing.tick();
            places.push_back(viewing.view().motion().pose_of(CarId::first).pixel.x);
        }
        // In any turn's time it comes three quarters of a cell, give or take a pixel.
        for (int index = turn_ticks(speed); index < count_of(places); ++index) {
            const int step = item(places, index) - item(places, index - turn_ticks(speed));
            REQUIRE(Range{3, 6}.contains(step));
        }
    }
}

TEST_CASE("a carrier that keeps one key down in a loop is told to steer, and then scores again") {
    TrackDraft loop = draft_of(R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
XЖ                             X
X                              X
XA $ F                        AX
X                              X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)",
                               Game::rally);
    loop.obstacles = 0;
    Viewing viewing{
        {.mode = RaceMode::keepaway, .track = admit_track(loop, LapRule::full_circuit).track}};
    const auto is_told = [&viewing] {
        Canvas canvas;
        draw_news(canvas, viewing.view(), viewing.context());
        return mentions(canvas.text(), "STEER TO SCORE");
    };
    viewing.hold("R", 100);
    CHECK_FALSE(is_told());
    viewing.hold("R", 100);
    CHECK(viewing.race().car(CarId::first).score == 10);
    CHECK(is_told());

    viewing.hold("L", 40);
    CHECK(viewing.race().car(CarId::first).score > 10);
    CHECK_FALSE(is_told());
}

TEST_CASE("a Knockout that nobody drives has a result with no winner, and counts for nobody") {
    Session session;
    open_race(session, {.setup = short_race_of(RaceMode::knockout)});
    session.wait_for("Three empty rounds in a row");
    session.wait(ticks_per_second);
    CHECK_SHOWS(session, "$ Player 1 0 0 0");
    CHECK(load_tallies(session.context()).empty());
    session.choose("Watch the replay");
    session.press(Key::end);
    CHECK_SHOWS(session, "No winner");
}

} // namespace rally86
