#include "games/racing/series/packs.hpp"
#include "games/racing/storage/tally.hpp"

namespace rally86 {

namespace {

/// From the title to the names of a Party, with so many gamepads.
void open_names(Session& session, int gamepads) {
    session.open("party");
    for (GamepadId gamepad = 0; gamepad < gamepads; ++gamepad) {
        session.press_on(gamepad, Key::gamepad_south);
    }
    session.choose("Names");
}

} // namespace

TEST_CASE("four people pick and spell their names at the same time, each with a gamepad") {
    Session session;
    session.context().settings.names = {{"Old", "Timer"}};
    add_to_tallies({}, in_places({1, 2}), session.context());
    session.context().settings.names = {};
    open_names(session, 4);

    using enum Key;
    const std::vector<std::vector<Key>> presses{
        {gamepad_south, gamepad_south, gamepad_right, gamepad_south, gamepad_start},
        {gamepad_down, gamepad_down, gamepad_south},
        {gamepad_south, gamepad_down, gamepad_down, gamepad_down, gamepad_south, gamepad_south,
         gamepad_west, gamepad_right, gamepad_south, gamepad_start},
        {gamepad_up, gamepad_up, gamepad_south, gamepad_down, gamepad_south}};
    for (std::size_t step = 0; step < 10; ++step) {
        for (GamepadId gamepad = 0; gamepad < 4; ++gamepad) {
            if (step < item(presses, gamepad).size()) {
                session.press_on(gamepad, item(presses, gamepad)[step]);
            }
        }
    }
    CHECK(session.context().settings.names == PerSeat<std::string>{{"Ab", "Old", "Аб", "Timer"}});
    CHECK_SHOWS(session, "Driver of Ф Timer");
}

TEST_CASE("one person types at the keyboard while another spells with a gamepad") {
    Session session;
    open_names(session, 1);
    session.press(Key::enter);
    session.press_on(0, Key::gamepad_south);
    session.type("Ма");
    session.press_on(0, Key::gamepad_south);
    session.type("ша");
    session.press(Key::enter);
    CHECK_SHOWS(session, "Who is driving?");
    session.restart(); // What has been spelt so far is not lost.
    CHECK(session.context().settings.names == PerSeat<std::string>{{"A", "Маша"}});
}

TEST_CASE("someone who is alone types a name straight away") {
    Session session;
    session.open("party");
    session.choose("Driver of Ж", Key::right);
    session.choose("Names");
    session.type("Wanda S");
    session.press(Key::enter);
    CHECK_SHOWS(session, "Driver of $ Wanda S");
}

TEST_CASE("the boost key that begins a new name is not its first letter") {
    Session session;
    open_names(session, 0);
    session.send({KeySignal{Key::q, true}, TextSignal{U'q'}, KeySignal{Key::q, false}});
    session.type("Dan");
    session.press({Key::enter, Key::escape});
    CHECK(session.context().settings.names[Seat::first] == "Dan");
}

TEST_CASE("a name can be pasted") {
    Session session;
    open_names(session, 0);
    session.context().clipboard.read = [] { return " Юля\r\nand more"; };
    session.press({ctrl(Key::v), Key::enter, Key::escape});
    CHECK(session.context().settings.names[Seat::first] == "Юля");
}

TEST_CASE("a name that another seat had goes with its owner") {
    Session session;
    session.context().settings.names = {{"", "", "Anna"}};
    open_names(session, 0);
    session.press({Key::w, Key::space, Key::down, Key::enter});
    CHECK(session.context().settings.names == PerSeat<std::string>{{"Anna"}});
}

} // namespace rally86
