#include "input/controllers.hpp"
#include "support/monkey.hpp"
#include "support/session.hpp"

namespace rally86 {

TEST_CASE("who has which device follows the people and the gamepads") {
    const Bindings bindings = Settings{}.bindings;
    Seats seats;
    const auto steers = [&](People people, Seat seat, Key key, GamepadId gamepad = 0) {
        return Controllers{bindings, seats, {}, people}.control(seat, {key, gamepad}).has_value();
    };
    CHECK(steers(two_people, Seat::first, Key::w));
    CHECK_FALSE(steers(two_people, Seat::first, Key::up));
    CHECK(steers(one_person, Seat::first, Key::up));

    CHECK(seats.claim(5) == Seat::first);
    CHECK(steers(two_people, Seat::second, Key::w));
    CHECK_FALSE(steers(two_people, Seat::first, Key::w));
    CHECK(steers({{false, true}}, Seat::second, Key::gamepad_up, 5));

    CHECK(seats.claim(2) == Seat::second);
    CHECK(seats.claim(3) == Seat::third);
    CHECK(seats.claim(4) == Seat::fourth);
    CHECK_FALSE(seats.claim(6));
    CHECK_FALSE(steers(two_people, Seat::second, Key::gamepad_up, 5));
    seats.swap_gamepads(Seat::first, Seat::second);
    CHECK(steers(two_people, Seat::second, Key::gamepad_up, 5));
    CHECK(seats.unplug(5, {}) == Seat::second);
    CHECK(seats.plug(7, {}) == Seat::second);
}

TEST_CASE("no preset has a key twice, nor Shift or Ctrl") {
    for (const Preset preset : all_of<Preset>()) {
        std::vector<Key> seen;
        for (const SeatBindings& seat : with_preset({}, preset).values) {
            for (const auto& slots : seat.values) {
                for (const Key key : slots.values) {
                    CHECK((key == Key::none || (!contains(seen, key) && !is_modifier(key))));
                    seen.push_back(key);
                }
            }
        }
    }
}

TEST_CASE("binding a key that is in use swaps the two, and is remembered") {
    Session session;
    session.choose("Options");
    session.choose("Controls");
    session.choose("Keys and buttons");
    session.press({Key::enter, Key::up});
    session.restart();
    const Bindings& bindings = session.app().settings().bindings;
    CHECK(bindings[Seat::first][Control::up][Slot::key] == Key::up);
    CHECK(bindings[Seat::second][Control::up][Slot::key] == Key::w);
}

TEST_CASE("a D-pad that is buttons can be bound, and then works the menus too") {
    Session session;
    bind(session.context().settings.bindings, {Seat::first, Control::down, Slot::button},
         Key::button0 + 13);
    session.press_on(0, Key::button0 + 13);
    session.press_on(0, Key::gamepad_south);
    CHECK_SHOWS(session, "Pack First Wheels");
}

TEST_CASE("M mutes, but not while typing, nor when it is a player's key") {
    Session session;
    Settings& settings = session.context().settings;
    session.open("party");
    session.choose("Names");
    session.press({Key::enter, Key::m, Key::escape, Key::escape});
    CHECK_FALSE(settings.muted);
    settings.bindings = with_preset(settings.bindings, Preset::letters);
    session.press({Key::digit2, Key::enter, Key::m});
    CHECK_FALSE(settings.muted);
    session.press({Key::escape, Key::m});
    CHECK(settings.muted);
}

TEST_CASE("a preset replaces one's own keys only after a question") {
    Session session;
    Bindings& bindings = session.context().settings.bindings;
    bind(bindings, {Seat::first, Control::up, Slot::key}, Key::t);
    session.press(Key::f1);
    CHECK_SHOWS(session, "$ drives with TASD");
    session.press(Key::escape);
    session.choose("Options");
    session.choose("Controls");
    session.choose("Keyboard preset", Key::right);
    CHECK(bindings[Seat::first][Control::up][Slot::key] == Key::t);
    session.choose("Replace them");
    CHECK(bindings == Settings{}.bindings);
}

TEST_CASE("a race's help gives the keys as they are bound") {
    Session session;
    Bindings& bindings = session.context().settings.bindings;
    session.press({Key::enter, Key::enter, Key::f1});
    CHECK_SHOWS(session, "$ drives with WASD, and boosts with Space");
    CHECK_SHOWS(session, "M sound on or off");

    bind(bindings, {Seat::second, Control::up, Slot::key}, Key::home);
    bind(bindings, {Seat::second, Control::action, Slot::key}, Key::m);
    session.press({Key::escape, Key::f1});
    CHECK_SHOWS(session, "Ж drives with Home…, and boosts with M");
    CHECK_FALSE(session.shows("sound on or off"));
}

TEST_CASE("a swap that leaves a player without a key is pointed out") {
    Session session;
    bind(session.context().settings.bindings, {Seat::first, Control::up, Slot::other_key},
         Key::left);
    session.choose("Options");
    session.choose("Controls");
    session.choose("Keys and buttons");
    CHECK_SHOWS(session, "Ж has no key for \"Left\"");
}

TEST_CASE("an option applies at once and is remembered") {
    Session session;
    session.choose("Options");
    session.choose("Theme", Key::right);
    session.choose("Language");
    CHECK_SHOWS(session, "Русский");
    session.kill_and_restart();
    CHECK(session.app().settings().theme.look == Look::original);
    CHECK_SHOWS(session, "Ралли");
}

} // namespace rally86
