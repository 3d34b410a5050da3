#include "core/text.hpp"
#include "games/racing/hud/callouts.hpp"
#include "games/racing/hud/news.hpp"
#include "games/racing/viewing.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"

namespace rally86 {

namespace {

/// The pixels of the tag in a colour.
std::optional<Rect> tag_in(const Canvas& canvas, Colour colour) {
    for (const Sprite& sprite : canvas.sprites()) {
        if (std::holds_alternative<Filled>(sprite.shape) && sprite.colour == colour &&
            sprite.area.width > cell_size.width) {
            return sprite.area;
        }
    }
    return std::nullopt;
}

void check_callouts_are_apart(const std::vector<PlacedCallout>& placed) {
    for (const PlacedCallout& one : placed) {
        CHECK(intersection(one.box, whole_screen.inset(0, 1)) == one.box);
        const Point far_end =
            one.callout.car + one.outwards * (one.pointer.width * one.pointer.height);
        CHECK(one.pointer.contains(one.callout.car + one.outwards));
        CHECK(one.box.contains(far_end + one.outwards));
        for (const PlacedCallout& two : placed) {
            CHECK_FALSE(one.box.contains(two.callout.car));
            CHECK_FALSE(one.pointer.contains(two.callout.car));
            CHECK((&one == &two || intersection(one.box, two.box).empty()));
            CHECK(intersection(one.box, two.pointer).empty());
        }
    }
}

} // namespace

TEST_CASE("each driver has one block in the top row, and the bottom row has the clock") {
    for (const Language& language : {english(), russian()}) {
        for (int cars = 2; cars <= 4; ++cars) {
            Session session{language};
            RaceSetup setup = on_first_circuit(3, cars);
            setup.rules = Rules::party;
            open_race(session, {.setup = setup, .names = {{"Anna", "Boris", "Vera", "Gleb"}}});
            const std::string first = ' ' + session.text("race.place.1") + " 0/3";
            const std::array blocks{"$ Anna", "Ж Boris", "@ Vera", "Ф Gleb"};
            for (const char* block : std::span{blocks}.first(static_cast<std::size_t>(cars))) {
                CHECK_MESSAGE(mentions(session.top_row(), block + first), session.last_screen());
            }
            CHECK_SHOWS(session, "Esc " + session.text("keys.pause") + " 0:00");
        }
    }
}

TEST_CASE("names that do not fit are shortened, and stay unlike") {
    Session session;
    open_race(session, {.setup = {.rules = Rules::party, .goal = 12, .cars = 4},
                        .names = {{"", "", "Konstantinos", "Aleksandrina"}}});
    for (const char* block :
         {"$ P1 1st 0", "Ж P2 1st 0", "@ Konstantinos 1st 0", "Ф Aleksandrina", "12 flags"}) {
        CHECK_SHOWS(session, block);
    }
    open_race(session, {.setup = {.rules = Rules::party, .goal = 7, .cars = 4},
                        .names = {{"Konstantinos", "Aleksandrina", "Bartholomew", "Al"}}});
    CHECK_SHOWS(session, "$ Konstan… 1st 0/7");
    CHECK_SHOWS(session, "Ф Al 1st 0/7");
    open_race(session, {.setup = {.rules = Rules::party, .goal = 7, .cars = 4},
                        .names = {{"Александра М", "Александра К", "Bartholomew", "Al"}}});
    CHECK_SHOWS(session, "$ Алекса…М");
    CHECK_SHOWS(session, "Ж Алекса…К");
}

TEST_CASE("news is at the car in every look, and leaves the names alone") {
    for (const char* theme : {"colour", "contrast"}) {
        Session session;
        session.context().settings.theme = theme_called(theme);
        open_race(session, {.setup = {.game = Game::track, .track = track_of(oval), .goal = 3}});
        session.wait_for_countdown();
        session.send({KeySignal{Key::down, true}});
        session.wait(36);
        CHECK_FALSE(session.shows("WRONG WAY"));
        session.send({KeySignal{Key::down, false}, KeySignal{Key::right, true}});
        session.wait_for("WRONG WAY");
        CHECK(mentions(session.top_row(), "Ж Player 2"));
        CHECK(distance(sure(session.find(U'G')), sure(session.find(U'Ж'))) <= 8);
    }
}

TEST_CASE("a head start to the match point shows from the countdown on") {
    Session session;
    open_race(session, {.setup = {.goal = 3, .head_start = {{0, 2}}}});
    const std::u32string row = decode(session.top_row());
    const auto ink_of = [&](std::u32string_view score) {
        return session.canvas()[{static_cast<int>(row.find(score)), 0}].ink;
    };
    CHECK(ink_of(U"2/3") == Colour::accent);
    CHECK(ink_of(U"0/3") == Colour::text);
}

TEST_CASE("a tag keeps off its car's way, and the last lap is news only briefly") {
    int frames_with_a_tag = 0;
    for (const Game game : all_of<Game>()) {
        Viewing viewing{{.game = game, .track = shipped(game).front(), .goal = 2, .cars = 1}};
        viewing.let_the_computer_drive();
        while (!viewing.race().over()) {
            viewing.tick();
            Canvas canvas;
            draw_news(canvas, viewing.view(), viewing.context());
            if (const auto tag = tag_in(canvas, Colour::first)) {
                CHECK(mentions(canvas.text(), game == Game::track ? "LAST LAP" : "MATCH POINT"));
                const Point car = corner_of_cell(origin_of(viewing.race(), viewing.context())) +
                                  viewing.view().motion().pose_of(CarId::first).pixel;
                CHECK(tag->inset(-15, -15).contains(car));
                const Point ahead =
                    car + corner_of_cell(viewing.race().car(CarId::first).heading) * 2;
                CHECK((game == Game::rally || !tag->contains(ahead)));
                ++frames_with_a_tag;
            }
        }
    }
    CHECK(Range{2 * ticks_per_second, 4 * ticks_per_second}.contains(frames_with_a_tag));
}

TEST_CASE("a person who misses a gate sees which one, and arrows that lead to it") {
    Session session{russian()};
    const SharedTrack track = check_track(oval_with({{{20, 4}, U'1'}, {{2, 4}, U'2'}})).track;
    open_race(session, {.setup = {.game = Game::track, .track = track, .goal = 10, .cars = 1}});
    session.send({KeySignal{Key::w, true}});
    session.wait_for("МИМО ОТМЕТКИ 1");
    const Point gate = centred_origin(track->layout.signs.size()) + Point{20, 4};
    CHECK(session.canvas()[gate] == Cell{U'1', Colour::background, Colour::good});
    const Point arrow = sure(session.find(U'→'));
    CHECK(session.canvas()[arrow].ink == Colour::good);
    CHECK(Range{sure(session.find(U'$')).x, gate.x}.contains(arrow.x));
}

TEST_CASE(
    "the wrong way is news only while a car drives it, but the arrows and the next gate stay") {
    Session session;
    const SharedTrack track = check_track(oval_with({{{20, 4}, U'1'}})).track;
    open_race(session, {.setup = {.game = Game::track, .track = track, .cars = 1}});
    session.send({KeySignal{Key::s, true}, KeySignal{Key::d, true}});
    session.wait_for("WRONG WAY");
    session.send({KeySignal{Key::s, false}, KeySignal{Key::d, false}});
    session.wait(3 * ticks_per_second);
    CHECK_FALSE(session.shows("WRONG WAY"));
    const Point gate = centred_origin(track->layout.signs.size()) + Point{20, 4};
    CHECK(session.canvas()[gate].paper == Colour::good);
    CHECK(session.canvas()[sure(session.find(U'↑'))].ink == Colour::good);
}

TEST_CASE("a parked newcomer is reminded of the keys, for a while") {
    Session session;
    open_race(session, {});
    session.wait_for_countdown();
    session.press(Key::d);
    CHECK_FALSE(session.shows("↑←↓→"));
    session.wait(2 * ticks_per_second);
    CHECK_SHOWS(session, "↑←↓→");
    CHECK_FALSE(session.shows("WASD"));
    session.wait(8 * ticks_per_second);
    CHECK_FALSE(session.shows("↑←↓→"));
}

TEST_CASE("each callout points straight at its own car, on the tightest grids") {
    const std::vector<std::vector<Point>> grids{{{0, 0}, {0, 1}, {0, 2}, {0, 3}},
                                                {{1, 0}, {0, 0}, {3, 0}, {2, 0}},
                                                {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
                                                {{0, 0}, {1, 1}, {2, 2}, {3, 3}}};
    for (const std::vector<Point>& grid : grids) {
        for (const Point corner : {Point{38, 13}, {1, 3}, {73, 24}, {2, 24}, {38, 2}}) {
            std::vector<Callout> callouts;
            callouts.reserve(grid.size());
            for (const Point car : grid) {
                callouts.push_back({corner + car, {"$ Player 1", "WASD, Space: boost"}});
            }
            CAPTURE(corner.x);
            CAPTURE(corner.y);
            check_callouts_are_apart(place_callouts(callouts, {}));
        }
    }
}

TEST_CASE("the countdown names all four drivers and their keys, on every shipped map") {
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            Session session;
            open_race(session, {.setup = {.game = game, .track = track, .cars = 4},
                                .names = {{"Anna", "Boris", "Vera", "Gleb"}}});
            const std::string screen = session.screen();
            const std::string field = screen.substr(screen.find('\n'));
            for (const char* words : {"$ Anna", "WASD, Space: boost", "Ж Boris",
                                      "↑←↓→, Enter: boost", "@ Vera", "Ф Gleb"}) {
                CHECK_MESSAGE(mentions(field, words), screen);
            }
        }
    }
}

} // namespace rally86
