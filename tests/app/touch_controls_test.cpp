#include "app/touch_controls.hpp"
#include "support/pilot.hpp"

namespace rally86 {

namespace {

void tap_cell(Session& session, TouchControls& touch, Point cell) {
    session.send(touch.touch(FingerAction::down, cell));
    session.send(touch.touch(FingerAction::up, cell));
}

void tap_pad(Session& session, TouchControls& touch, std::string_view keys) {
    session.send(touch.hold(TouchPad::near_end, input(keys)));
    session.send(touch.hold(TouchPad::near_end, {}));
}

} // namespace

TEST_CASE("a finger points until it is lifted, and the screen that opens keeps its first row") {
    Session session;
    TouchControls touch{session.app()};
    session.send(touch.touch(FingerAction::down, {30, 15}));
    session.send(touch.touch(FingerAction::move, {30, 13}));
    CHECK_SHOWS(session, session.text("tagline.track"));
    session.send(touch.touch(FingerAction::up, {30, 13}));
    CHECK_SHOWS(session, "Driver of $");
    tap_pad(session, touch, "F");
    CHECK(touch.steers());
}

TEST_CASE("each pad steers its own car, whatever keys are bound, and the start names the pad") {
    Session session;
    TouchControls touch{session.app()};
    Bindings& bindings = session.context().settings.bindings;
    bindings = with_preset(bindings, Preset::letters);
    session.send({TouchSignal{true}});
    open_race(session, {.setup = {.seed = 1}});
    CHECK_SHOWS(session, "the pad, ●: boost");
    CHECK(touch.seat_of(TouchPad::far_end) == Seat::second);
    session.wait_for_countdown();

    const Point first = sure(session.find(U'$'));
    const Point second = sure(session.find(U'Ж'));
    session.send(touch.hold(TouchPad::near_end, input("RU")));
    session.send(touch.hold(TouchPad::far_end, input("L")));
    session.wait(ticks_per_second / 3);
    CHECK(sure(session.find(U'$')).x > first.x);
    CHECK(sure(session.find(U'$')).y < first.y);
    CHECK(sure(session.find(U'Ж')).x < second.x);
    CHECK(sure(session.find(U'Ж')).y == second.y);

    // In the pause the pads stay, and the keys that went down in the race are the ones let go.
    session.press(Key::escape);
    CHECK(!touch.steers());
    CHECK(touch.seat_of(TouchPad::far_end) == Seat::second);
    const Signals released = touch.hold(TouchPad::far_end, {});
    REQUIRE(released.size() == 1);
    CHECK(std::get<KeySignal>(released.front()).key == Key::j);
}

TEST_CASE("on a touch screen the computer is the opponent, until a person has been chosen") {
    Session session;
    session.send({TouchSignal{true}});
    session.open("rally");
    CHECK_SHOWS(session, "$ the pad and ●");
    CHECK(!session.shows("Ж the pad"));
    session.choose("Driver of Ж", Key::right);
    CHECK_SHOWS(session, "Ж the pad and ●");
    session.press(Key::escape);
    session.open("rally");
    CHECK_SHOWS(session, "Ж the pad and ●");
}

TEST_CASE("the pad goes to the person who has no gamepad") {
    Session session;
    const TouchControls touch{session.app()};
    open_race(session, {.setup = {.seed = 1}});
    session.press_on(0, Key::gamepad_south);
    CHECK(touch.seat_of(TouchPad::near_end) == Seat::second);
    CHECK(!touch.seat_of(TouchPad::far_end));
}

TEST_CASE("in the editor a finger draws as it moves, and a tap on the bottom row opens the menu") {
    Session session;
    TouchControls touch{session.app()};
    session.context().settings.theme = theme_called("1988");
    session.open("editor");
    session.send(touch.touch(FingerAction::down, {20, 10}));
    session.send(touch.touch(FingerAction::move, {30, 10}));
    session.send(touch.touch(FingerAction::up, {30, 10}));
    CHECK(session.canvas()[{25, 10}].glyph != session.canvas()[{25, 20}].glyph);
    tap_cell(session, touch, {0, bottom_row.y});
    CHECK_SHOWS(session, session.text("editor.save_as"));
}

TEST_CASE("a tap on a list's mark turns its page") {
    Session session;
    TouchControls touch{session.app()};
    session.open("track");
    session.choose(session.text("setup.map"));
    CHECK(!session.shows("Assembly Line"));
    tap_cell(session, touch, sure(session.find(U'▼')));
    CHECK(session.find(U'▲'));
    tap_cell(session, touch, sure(session.find(U'▲')));
    CHECK_SHOWS(session, "─ Oval ─");
}

} // namespace rally86
