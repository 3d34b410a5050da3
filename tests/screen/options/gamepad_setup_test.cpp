#include "input/gamepad_quiz.hpp"
#include "support/pilot.hpp"

namespace rally86 {

namespace {

using Kind = RawControl::Kind;

GamepadModel peer_state() {
    return {.guid = std::string(32, 'a'),
            .name = "USB Joystick",
            .style = ButtonStyle::numbered,
            .known = false};
}

} // namespace

TEST_CASE("the set-up learns buttons, hats, half axes and triggers that rest at either end") {
    const RawControls rest{{Kind::axis, 4, -1}, {Kind::axis, 5, 1}};
    RawControls opening = rest;
    opening.push_back({Kind::button, 9});
    GamepadQuiz quiz{opening};
    CHECK(quiz.update(opening) == GamepadQuiz::Reply::none);
    const auto press = [&](const RawControls& controls) {
        const auto reply = quiz.update(controls);
        quiz.update(rest);
        return reply;
    };
    const RawControl bottom{Kind::button, 2};
    press({bottom});
    press({{Kind::button, 1}});
    CHECK(press({{Kind::button, 1}}) == GamepadQuiz::Reply::in_use);
    for (const RawControl control : {bottom,
                                     bottom,
                                     {Kind::hat, 0, 1},
                                     {Kind::hat, 0, 4},
                                     {Kind::axis, 2, -1},
                                     {Kind::axis, 2, 1},
                                     {Kind::button, 9},
                                     bottom,
                                     bottom,
                                     bottom,
                                     {Kind::axis, 4, 1}}) {
        press({control});
    }
    CHECK_FALSE(quiz.done());
    press({{Kind::axis, 5, -1}});
    CHECK(quiz.done());
    CHECK(quiz.fields() == "a:b2,b:b1,dpup:h0.1,dpdown:h0.4,dpleft:-a2,dpright:+a2,start:b9,"
                           "lefttrigger:a4,righttrigger:a5~,leftx:a0,lefty:a1,");
}

TEST_CASE("an unknown gamepad is offered its set-up on a press, and the answers are stored") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.plug_in(1, peer_state());
        session.send({GamepadSignal{1, GamepadState{.stick = {0, -100}}}});
        session.wait(ticks_per_second);
        CHECK_FALSE(session.context().seats.seat_of(1));
        CHECK_FALSE(session.shows("USB Joystick"));
        session.press_on(1, Key::button0 + 5);
        CHECK_SHOWS(session, "USB Joystick");
        for (int number = 0; number < count_of(GamepadQuiz::questions); ++number) {
            session.press_on(1, Key::button0 + number);
        }
        CHECK_SHOWS(session, session.text("gamepads.ready"));
        const std::vector<GamepadMapping> stored = load_own_mappings(session.context().store);
        CHECK(stored == session.context().new_mappings);
        CHECK(stored.at(0).wiring.starts_with("*,a:b0,b:b1,x:b2,y:b3,dpup:b4,"));
    }
}

TEST_CASE("the set-up is never offered in a race, and not again once it has been left") {
    Session session;
    session.plug_in(0, peer_state());
    open_race(session, {});
    session.press_on(0, Key::button0);
    session.press(Key::escape);
    session.press_on(0, Key::button0);
    CHECK_SHOWS(session, "Paused");
    session.choose("Leave the race");

    session.press_on(0, Key::button0);
    CHECK_SHOWS(session, "Press the bottom button");
    session.wait(15 * ticks_per_second);
    session.press_on(0, Key::button0);
    CHECK_SHOWS(session, "Track editor");
    CHECK(load_own_mappings(session.context().store).empty());
}

TEST_CASE("any gamepad can be set up from the controls, and unplugging it ends that") {
    Session session;
    session.choose("Options");
    session.choose("Controls");
    session.choose("Set up a gamepad");
    CHECK_SHOWS(session, "Press any button");
    session.press_on(3, Key::gamepad_east);
    CHECK_SHOWS(session, "Press the bottom button");
    session.send({GamepadSignal{3, std::nullopt}});
    CHECK_SHOWS(session, "Keyboard preset");
}

} // namespace rally86
