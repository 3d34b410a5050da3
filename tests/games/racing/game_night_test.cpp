#include "core/text.hpp"
#include "files/disk.hpp"
#include "files/formats/replay_file.hpp"
#include "files/saving.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/race_records.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"
#include "support/pilot.hpp"
#include "support/session.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

Replay newest_replay(Session& session) {
    return load_replay(stored_replays(session.context().store).at(0).path);
}

/// Holds an input's keys on a gamepad for one tick.
void tap_on(Session& session, GamepadId gamepad, CarInput input) {
    GamepadState state;
    state.held.set(Key::gamepad_left, input.left);
    state.held.set(Key::gamepad_right, input.right);
    state.held.set(Key::gamepad_up, input.up);
    state.held.set(Key::gamepad_down, input.down);
    state.held.set(Key::gamepad_south, input.action);
    session.send({GamepadSignal{gamepad, state}});
    session.send({GamepadSignal{gamepad, GamepadState{}}});
}

/// Drives each car of the race that has just opened with the gamepad of its number, to the result.
/// The keys come from drivers in a copy of the race.
Race race_on_gamepads(Session& session, const RaceSetup& setup) {
    session.wait_for_countdown();
    RaceSession copy{setup};
    for (const CarId car : all_cars) {
        set_driver(copy, car, car == CarId::third ? Level::hard : Level::five);
    }
    copy.record({});
    copy.run_to_end();

    Race race{setup};
    while (!race.over()) {
        Ticks spent = 0;
        const Ticks beat = race.ticks_until_due();
        for (bool more = true; more; more = !race.over() && race.ticks_until_due() == 0) {
            const CarInput input = sure(copy.recording().input_for(race));
            tap_on(session, static_cast<GamepadId>(race.due()), input);
            spent += 2;
            race.play(input);
        }
        session.wait(beat - spent);
    }
    return race;
}

} // namespace

TEST_CASE("four gamepads go from the title through a Party") {
    Session session;
    session.context().settings.diagonal_time = 0;
    for (const Key key : {Key::gamepad_down, Key::gamepad_down, Key::gamepad_south}) {
        session.press_on(0, key);
    }
    for (const GamepadId guest : {1, 2, 3}) {
        session.press_on(guest, Key::gamepad_south);
    }
    CHECK_SHOWS(session, "Ф gamepad 4");

    std::set<RaceKind> kinds;
    for (int race = 0; race < 5; ++race) {
        session.press_on(race % 4, Key::gamepad_start);
        const RaceSetup setup = dynamic_cast<const RaceScreen&>(session.app().top()).race().setup();
        REQUIRE((setup.cars == 4 && setup.rules == Rules::party));
        kinds.insert(setup.kind());
        const Race expected = race_on_gamepads(session, setup);
        session.wait_for("Standings");
        REQUIRE(results_of(outcome_of(newest_replay(session))) == results_of(expected));
        session.press_on(0, Key::gamepad_south);
    }
    CHECK_SHOWS(session, "takes the cup");
    CHECK(kinds == every_kind());
    CHECK(load_all_records(session.context().store).empty());
}

TEST_CASE("a key joins a seat, but the next evening's Rally is for two again") {
    Session session;
    session.press({Key::enter, Key::numpad0});
    CHECK_SHOWS(session, "@ numpad and Num0");
    session.press({Key::u, Key::enter});
    session.wait_for_countdown();
    const Point start = sure(session.find(U'@'));
    session.press(Key::k);
    session.wait(24);
    CHECK(session.find(U'@') == start + Point{0, 1});
    CHECK(session.find(U'Ф'));

    session.restart();
    session.press({Key::enter, Key::enter});
    session.wait_for_countdown();
    CHECK_FALSE(session.find(U'@'));
}

TEST_CASE("classic rules turn a third player away, and say why") {
    Session session;
    session.press(Key::enter);
    session.choose("Rules");
    session.press(Key::u);
    CHECK_SHOWS(session, "Classic rules are for two cars");
}

TEST_CASE("a seat's name and help reach the race and its replay, and help sets no record") {
    Session session;
    session.press(Key::enter);
    session.choose("Driver of $");
    session.choose("Names");
    session.press(Key::space);
    session.type("Маша");
    session.press({Key::enter, Key::escape});
    session.choose("Help", Key::left);
    session.press(Key::escape);
    session.choose("Driver of Ж", Key::left);
    session.choose("Start");
    session.wait_for("Again");

    const Replay replay = newest_replay(session);
    CHECK(replay.names == PerCar<std::string>{{"Маша", "Badger"}});
    CHECK(replay.setup.assists[CarId::first] == Assist::no_crashes);
    CHECK_FALSE(record_table(replay.setup));
}

TEST_CASE("my match moves down when it wins and up when it loses, and is remembered") {
    Session session;
    const Match match{.setup = on_first_circuit(1, 2), .entrants = {{Seat::first, MyMatch{}}}};
    open_race(session, match);
    session.wait_for("Your match now: 2 Hedgehog");
    session.restart();

    session.context().settings.diagonal_time =
        0; // The rival gives no time to wait for a partner key.
    Match far_ahead = match;
    far_ahead.setup.goal = 9;
    far_ahead.setup.head_start = {{8, 0}};
    open_race(session, far_ahead);
    drive_to_the_finish(session, far_ahead.setup, Level::hard, Level::two);
    CHECK_SHOWS(session, "Your match now: 3 Badger");
}

TEST_CASE("the result leaves the finish in sight, and leads to the next map and the set-up") {
    Session session;
    session.press(Key::digit1);
    session.choose("Driver of $", Key::right);
    session.choose("Driver of Ж", Key::right);
    session.choose("Start");
    session.wait_for("Again");
    CHECK_SHOWS(session, "wins by");
    CHECK(session.find(U'▚'));

    session.choose("Next map");
    session.wait_for("Again");
    CHECK(newest_replay(session).setup.track->draft.name == "Radio 1988");
    session.choose("Change the set-up");
    CHECK_SHOWS(session, "Map Radio");
    CHECK_SHOWS(session, "Driver of Ж 1 Tortoise");
}

TEST_CASE("the top row has places and gaps, and a stall is a bar that shrinks") {
    Session session;
    open_race(session, {.setup = on_first_circuit(1, 2)});
    session.wait_for_countdown();
    session.send({KeySignal{Key::right, true}});
    session.wait_for("2nd 0/1 ▮▮▮▮▮▮ +0.");
    session.send({KeySignal{Key::right, false}, KeySignal{Key::w, true}});
    session.wait_to_hear(Cue::crash);
    const auto bar = [&] {
        return std::ranges::count(decode(split_lines(session.screen()).front()), U'▮');
    };
    const auto at_first = bar();
    session.wait(3 * turn_ticks(default_speed));
    CHECK(bar() < at_first);
}

TEST_CASE("stored keys of two seats are not taken by the other two") {
    Session session;
    session.sandbox().write("config/rally86/settings.json", R"({"second": {"up": {"key": "I"}}})");
    session.kill_and_restart();
    const Bindings loaded = session.context().settings.bindings;
    CHECK(control_for(loaded[Seat::second], Key::i) == Control::up);
    CHECK(control_for(loaded[Seat::third], Key::numpad8) == Control::up);

    bind(session.context().settings.bindings, {Seat::first, Control::up, Slot::key}, Key::numpad4);
    const Bindings changed = session.context().settings.bindings;
    session.restart();
    CHECK(session.context().settings.bindings == changed);
}

TEST_CASE("a new gamepad goes to a person or an empty seat, and leaves the computer's alone") {
    Session session;
    session.press(Key::enter);
    session.choose("Driver of Ж", Key::right);
    session.press_on(0, Key::gamepad_south);
    session.press_on(1, Key::gamepad_south);
    CHECK_SHOWS(session, "Ж computer");
    CHECK_SHOWS(session, "@ gamepad 2");

    session.restart();
    open_race(session,
              {.setup = {.cars = 3}, .entrants = {{Seat::first, Level::easy, Seat::third}}});
    session.press_on(0, Key::left_stick);
    session.press_on(1, Key::left_stick);
    CHECK(session.context().seats.gamepad(Seat::third) == 1);
}

} // namespace rally86
