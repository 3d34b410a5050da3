#include "support/pilot.hpp"

namespace rally86 {

namespace {

/// A gamepad whose raw buttons 0 to 3 are the left, bottom, right and top ones, and 13 is down.
GamepadModel odd_model(ButtonStyle style = ButtonStyle::xbox) {
    GamepadModel model{.style = style,
                       .positions = {Key::gamepad_west, Key::gamepad_south, Key::gamepad_east,
                                     Key::gamepad_north}};
    model.positions[13] = Key::gamepad_down;
    return model;
}

/// Presses a raw button of that gamepad, which reports it by its position too.
void press_raw(Session& session, int number) {
    GamepadState state{.raw = {{RawControl::Kind::button, number}}};
    state.held.set(item(odd_model().positions, number), true);
    session.send({GamepadSignal{0, state}});
    session.send({GamepadSignal{0, GamepadState{}}});
}

} // namespace

TEST_CASE("in a race any face button, shoulder or trigger boosts, and only Start pauses") {
    const SeatBindings bindings = Settings{}.bindings[Seat::first];
    using enum Key;
    for (const Key key : {gamepad_south, gamepad_east, gamepad_west, gamepad_north, left_shoulder,
                          right_shoulder, left_trigger, right_trigger}) {
        CHECK(control_for(bindings, key) == Control::action);
    }
    for (Key key = gamepad_left; key < none + key_count; key = key + 1) {
        CHECK((control_for(bindings, key) == Control::pause) == (key == gamepad_start));
    }
}

TEST_CASE("the key row has the names on the gamepad that was last pressed") {
    const auto key_row = [](ButtonStyle style) {
        Session session;
        session.plug_in(2, odd_model(style));
        session.press_on(2, Key::gamepad_down);
        session.wait(3 * ticks_per_second);
        return session.screen();
    };
    CHECK(mentions(key_row(ButtonStyle::xbox), "A choose   B quit   Y help"));
    CHECK(mentions(key_row(ButtonStyle::nintendo), "B choose   A quit   X help"));
    CHECK(
        mentions(key_row(ButtonStyle::playstation), "Cross choose   Circle quit   Triangle help"));
    CHECK(mentions(key_row(ButtonStyle::numbered), "(2) choose   (3) quit   (4) help"));
}

TEST_CASE("a stored raw button means that button, in place of its position") {
    Session session;
    session.sandbox().write(
        "config/rally86/settings.json",
        R"({"first": {"up": {"button": "Button4"}, "down": {"button": "Button14"}, "fifth": {"button": "Button2"}}})");
    session.kill_and_restart();
    session.plug_in(0, odd_model());
    press_raw(session, 13); // One row down, not two.
    press_raw(session, 3);  // Up, and not help.
    press_raw(session, 1);  // Bound to the boost, it still confirms.
    CHECK_SHOWS(session, "Flags");
    press_raw(session, 1);
    session.wait_for("0:01");
    const Point start = sure(session.find(U'$'));
    session.heard();
    press_raw(session, 3);
    session.wait(24);
    CHECK(session.find(U'$') == start - Point{0, 1});
    CHECK_FALSE(contains(session.heard(), Sound{Cue::boost}));
    press_raw(session, 1);
    session.wait(24);
    CHECK(contains(session.heard(), Sound{Cue::boost}));
}

TEST_CASE("a device with stuck axes and buttons is ignored until it has been seen at rest") {
    Session session;
    GamepadState stuck{.stick = {-100, -100}};
    stuck.held.set(Key::left_trigger, true);
    session.plug_in(0, {}, stuck);
    open_race(session, {.setup = {.goal = 1}, .entrants = {{Seat::first, Level::hard}}});
    session.wait_for("Again");
    stuck.stick = {-99, -100};
    session.send({GamepadSignal{0, stuck}});
    CHECK_FALSE(session.context().seats.gamepad(Seat::first));
    CHECK_FALSE(session.app().take_gamepad_activity());

    session.send({GamepadSignal{0, GamepadState{}}, GamepadSignal{0, stuck}});
    CHECK(session.context().seats.gamepad(Seat::first) == 0);
    CHECK(session.app().take_gamepad_activity());
}

TEST_CASE("a gamepad does nothing while another window has the focus") {
    Session session;
    session.press_on(0, Key::gamepad_south);
    session.press_on(0, Key::gamepad_south);
    session.send({FocusSignal{false}});
    session.press_on(0, Key::gamepad_south);
    CHECK_SHOWS(session, "Paused");

    GamepadState held;
    held.held.set(Key::gamepad_south, true);
    session.send({GamepadSignal{0, held}, FocusSignal{true}});
    CHECK_SHOWS(session, "Paused");
    session.press_on(0, Key::gamepad_south);
    CHECK_FALSE(session.shows("Paused"));
}

TEST_CASE("a gamepad that joins in the set-up only takes a seat") {
    Session session;
    session.press(Key::enter);
    for (const GamepadId gamepad : {0, 1}) {
        session.press_on(gamepad, Key::gamepad_south);
        CHECK_SHOWS(session, "gamepad " + std::to_string(gamepad + 1));
    }
    session.press_on(1, Key::gamepad_south);
    CHECK_FALSE(session.shows("Head start"));
}

TEST_CASE("a game for one says nothing of seats") {
    for (const char* game : {"chunks", "valves"}) {
        Session session;
        session.open(game);
        session.press(Key::enter);
        session.press_on(0, Key::gamepad_right);
        CHECK_FALSE(session.shows("A gamepad drives"));
        CHECK_SHOWS(session, "Start menu");
    }
}

TEST_CASE("a crash and a point shake only their own driver's gamepad, unless rumble is off") {
    for (const bool rumble : {true, false}) {
        Session session;
        session.context().settings.rumble = rumble;
        open_race(session, {.setup = on_first_circuit(1, 2)});
        session.press_on(4, Key::left_stick);
        session.press_on(6, Key::left_stick);
        GamepadState up;
        up.held.set(Key::gamepad_up, true);
        session.send({GamepadSignal{6, up}});
        session.wait_to_hear(Cue::crash);
        CHECK(session.context().rumbles ==
              std::vector<Rumble>(rumble ? 1 : 0, {6, Rumble::Kind::crash}));

        session.send({GamepadSignal{6, GamepadState{}}});
        session.context().rumbles.clear();
        open_race(session, {.setup = on_first_circuit(1, 2)});
        drive_to_the_finish(session, on_first_circuit(1, 2));
        CHECK(session.context().rumbles ==
              std::vector<Rumble>(rumble ? 1 : 0, {4, Rumble::Kind::point}));
    }
}

TEST_CASE("one person alone feels only the gamepad in hand, and never the computer's crashes") {
    Session session;
    Context& context = session.context();
    session.press_on(5, Key::left_stick);
    context.rumble(Rumble::Kind::point, Seat::first, one_person);
    context.rumble(Rumble::Kind::crash, Seat::second, one_person);
    session.press(Key::down);
    context.rumble(Rumble::Kind::crash, Seat::first, one_person);
    CHECK(context.rumbles == std::vector<Rumble>{{5, Rumble::Kind::point}});
}

} // namespace rally86
