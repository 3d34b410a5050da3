#include "files/formats/replay_file.hpp"
#include "files/store/records.hpp"
#include "games/racing/storage/archive.hpp"
#include "race/session/replaying.hpp"
#include "scenery/design.hpp"
#include "support/pilot.hpp"
#include "track/fingerprint.hpp"

#include <regex>

namespace rally86 {

namespace {

/// On the default arena: the cell is inside the wall, and shows neither an obstacle nor the rival.
bool looks_free(const Canvas& canvas, Point at) {
    return whole_screen.inset(1, 2).contains(at) && canvas[at].glyph != Glyph{U'Ж'} &&
           canvas[at].glyph != Glyph{design_of(Scenery::meadow).obstacle};
}

/// Steers the first car towards the flag that the screen shows, a tap at a time, until it wins.
void chase_flags(Session& session) {
    for (int turn = 0; turn < 5000 && !session.shows("Changes of lead"); ++turn) {
        const auto car = session.find(U'$');
        const auto flag = session.find(U'⚑');
        Point best;
        for (int least = no_way; const Point step : all_steps) {
            const Point gap = car && flag ? *flag - *car - step : Point{no_way, 0};
            if (car && dot(gap, gap) < least && looks_free(session.canvas(), *car + step)) {
                least = dot(gap, gap);
                best = step;
            }
        }
        const CarInput input = CarInput::towards(best);
        session.send({KeySignal{Key::a, input.left}, KeySignal{Key::d, input.right},
                      KeySignal{Key::w, input.up}, KeySignal{Key::s, input.down}});
        session.send({KeySignal{Key::a}, KeySignal{Key::d}, KeySignal{Key::w}, KeySignal{Key::s}});
        session.wait(22);
    }
    session.wait(ticks_per_second);
}

/// The last figure in the result's row for a driver.
int wins_shown(Session& session, std::string_view driver) {
    const std::string screen = session.screen();
    std::smatch row;
    REQUIRE_MESSAGE(
        std::regex_search(screen, row, std::regex{std::string{driver} + R"( +\S+ +\d+ +(\d+) )"}),
        screen);
    return std::stoi(row[1]);
}

Replay last_replay(Session& session) {
    return load_replay(stored_replays(session.context().store).at(0).path);
}

void choose_computers(Session& session) {
    session.choose("Driver of $", Key::left);
    session.press(Key::left); // Past "my match".
    session.choose("Driver of Ж", Key::right);
    session.press(Key::digit9);
}

} // namespace

TEST_CASE("Rally is played from the title to a winner and a rematch") {
    Session session;
    session.press({Key::enter, Key::enter});
    CHECK_SHOWS(session, "WASD");
    session.wait_for_countdown();
    chase_flags(session);
    CHECK_SHOWS(session, "A new record for Player 1");
    const Replay first = last_replay(session);
    CHECK(outcome_of(first).car(CarId::first).score == 21);
    CHECK(contains(session.heard(), Sound{Cue::win}));

    session.choose("Again");
    session.wait_for_countdown();
    chase_flags(session);
    CHECK(wins_shown(session, "Player 1") == 2);
    CHECK(last_replay(session).setup.seed % 2 != first.setup.seed % 2);
    session.press({Key::escape, Key::escape});
    session.choose("Quit");
    CHECK_FALSE(session.app().running());
}

TEST_CASE("Track is played from the title to a winner and a rematch") {
    Session session;
    session.press({Key::digit1, Key::digit3});
    session.choose("Rules"); // Under classic rules the seed does not say who moves first.
    CHECK_SHOWS(session, "on trust");
    RaceSetup setup = on_first_circuit(shipped(Game::track).front()->draft.laps, 2);
    setup.rules = Rules::classic;
    setup.speed = 3;
    session.choose("Start");
    drive_to_the_finish(session, setup);
    CHECK(wins_shown(session, "Player 1") == 1);
    CHECK_FALSE(session.shows("record"));
    session.press(Key::digit1);
    drive_to_the_finish(session, setup);
    CHECK(wins_shown(session, "Player 1") == 2);
    session.press(Key::digit2);
    CHECK_SHOWS(session, "Career");
}

TEST_CASE("the result takes no choice until the race's keys have been quiet for half a second") {
    Session session;
    open_race(session, {.setup = {.goal = 1}, .entrants = {{Seat::first, Level::hard}}});
    session.send({KeySignal{Key::enter, true}});
    session.wait_for("Let go");
    session.wait(5 * ticks_per_second);
    session.send({KeySignal{Key::enter, false}});
    session.wait(50);
    session.press(Key::digit2);
    CHECK_SHOWS(session, "Let go");
    session.wait(10);
    CHECK_SHOWS(session, "Again");
}

TEST_CASE("a gamepad alone starts, steers, pauses and leaves a race") {
    Session session;
    session.press_on(3, Key::gamepad_south);
    session.press_on(3, Key::gamepad_south);
    session.wait_for_countdown();
    const Point start = sure(session.find(U'$'));
    session.press_on(3, Key::gamepad_up);
    session.wait(24);
    CHECK(session.find(U'$') == start - Point{0, 1});
    session.press_on(3, Key::gamepad_start);
    CHECK_SHOWS(session, "Paused");
    session.press_on(3, Key::gamepad_up);
    session.press_on(3, Key::gamepad_south);
    CHECK_SHOWS(session, "gamepad 4");
}

TEST_CASE("losing the focus or a player's gamepad pauses, and play resumes with a countdown") {
    for (const Signal& loss : Signals{FocusSignal{false}, GamepadSignal{0, {}}}) {
        Session session;
        session.press_on(0, Key::gamepad_south);
        session.press({Key::enter});
        session.wait_for("0:02");
        session.send({loss});
        session.wait(10 * ticks_per_second);
        CHECK_SHOWS(session, "Paused");
        session.heard();
        session.press(Key::enter);
        session.wait_for_countdown();
        CHECK_SHOWS(session, "0:02");
        CHECK(std::ranges::count(session.heard(), Sound{Cue::count}) == 3);
    }
}

TEST_CASE("a cup has five races for points, of every kind, on changing maps") {
    Session session;
    session.open("cup");
    choose_computers(session);
    session.choose("Start");
    std::vector<std::string> maps;
    std::set<RaceKind> kinds;
    for (int race = 1; race <= 5; ++race) {
        session.wait_for("Standings");
        const RaceSetup setup = last_replay(session).setup;
        const std::string map = setup.track ? fingerprint(*setup.track) : "default";
        CHECK_FALSE(contains(maps, map));
        maps.push_back(map);
        kinds.insert(setup.kind());
        CHECK(count_of(kinds) == std::min(race, 4));
        session.press(Key::digit1);
        if (race < 5) {
            session.choose("Race " + std::to_string(race + 1));
        }
    }
    CHECK_SHOWS(session, "Falcon takes the cup!");
    CHECK_SHOWS(session, "Falcon 50");
    CHECK_SHOWS(session, "Tortoise 30");
    CHECK(load_all_records(session.context().store).empty());
    session.choose("Race it all again");
    CHECK_SHOWS(session, "Race 1: Rally");
}

TEST_CASE("no way out of a cup loses its standings") {
    for (const Key key : {Key::escape, Key::digit2, Key::digit4}) {
        Session session;
        session.open("cup");
        choose_computers(session);
        session.choose("Start");
        session.wait_for("Standings");
        session.press(key);
        session.kill_and_restart();
        session.open("cup");
        session.choose("Continue: race 2");
        CHECK_SHOWS(session, "Falcon 10");
        CHECK_SHOWS(session, "Race 2: ");
    }
}

TEST_CASE("Quit on a result asks first") {
    Session session;
    open_race(session, {.setup = {.rules = Rules::classic, .goal = 1},
                        .entrants = {{Level::hard, Level::hard}}});
    session.wait_for("Again");
    session.press({Key::digit3, Key::enter});
    CHECK_SHOWS(session, "Again");
    session.press({Key::digit3, Key::down, Key::enter});
    CHECK_FALSE(session.app().running());
}

} // namespace rally86
