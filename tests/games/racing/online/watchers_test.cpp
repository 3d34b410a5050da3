#include "games/racing/online/evening.hpp"
#include "games/racing/online/network_choices.hpp"
#include "games/racing/storage/tally.hpp"

namespace rally86 {

namespace {

/// A host's cup of short laps at speed 9, in which Falcon drives for the host.
class HostedCup {
public:
    HostedCup() {
        evening.host_by_computer(Event::cup, {.speed = 9, .cup = CupPlan::of(5, {{Game::track}})},
                                 0);
    }

    void finish_race() {
        host.wait_for("1 Standings");
        host.press(Key::enter);
        evening.wait(1);
    }

    void race() {
        host.press(Key::enter);
        finish_race();
    }

    Session& watch(const std::string& name) {
        Session& watcher = evening.add(name);
        watcher.context().open(join_races(
            watcher.context(), {.host = address_of({host.network().ip}), .wish = Wish::watch}));
        evening.wait(1);
        return watcher;
    }

    /// Leaves from the result screen.
    void leave(Session& guest) {
        guest.press({Key::escape, Key::down, Key::enter});
        evening.wait(1);
    }

    Evening evening;
    Session& host = evening.host();
};

} // namespace

TEST_CASE_FIXTURE(HostedCup, "guests leave, join and come back between a cup's races") {
    Session& boris = evening.admit("Boris");
    Session& clara = evening.admit("Clara");
    race();
    leave(boris);
    CHECK_SHOWS(host, "Boris gone 6");
    Session& dima = evening.admit("Dima");
    clara.press(Key::enter);
    evening.wait(1);
    for (Session* session : {&host, &clara, &dima}) {
        for (const char* row : {"Boris gone 6", "Clara ✓ ready 6", "Dima 0"}) {
            CHECK_SHOWS(*session, row);
        }
    }
    race();
    boris.press(Key::j);
    evening.wait(1);
    boris.press(Key::enter);
    evening.wait(1);
    host.choose("Let in");
    evening.wait(1);
    race();
    for (const char* row : {"Falcon 30", "Clara 18", "Boris 12", "Dima 12"}) {
        CHECK_SHOWS(host, row);
    }
    CHECK(replays_of(host) == replays_of(clara));
}

TEST_CASE_FIXTURE(HostedCup, "one who comes in mid-race watches it, and drives in the next") {
    evening.admit("Boris");
    host.press(Key::enter);
    host.wait_for("0:02");
    Session& late = evening.knock("Clara");
    CHECK_TELLS(host, "host.knock.in_race", "Clara", "Tab");
    host.press(Key::tab);
    evening.wait(1);
    CHECK_TELLS(late, "guest.no_car.drive_or_watch");
    CHECK_SHOWS(late, "Ж Boris");
    finish_race();
    CHECK(replays_of(late) == replays_of(host));
    CHECK_SHOWS(host, "Clara 0");
    race();
    CHECK_SHOWS(late, "@ Clara");
    CHECK_SHOWS(host, "Clara 6");
}

TEST_CASE_FIXTURE(HostedCup, "four can watch, and a fifth is told that the game is full") {
    evening.admit("Boris");
    for (const char* name : {"A", "B", "C", "D"}) {
        watch(name);
        CHECK_SHOWS(host, "Asking to watch, from 192.168.1.");
        host.press(Key::enter);
    }
    CHECK_TELLS(watch("E"), "net.answer.full");
    CHECK_SHOWS(host, "Watching: A, B, C, D");
    evening.admit("Clara");
    CHECK_SHOWS(host, "@ Clara");
}

TEST_CASE_FIXTURE(HostedCup, "a watcher can neither pause a race, nor hold it up, nor get a car") {
    Session& boris = evening.admit("Boris");
    Session& watcher = watch("Clara");
    host.press(Key::enter);
    host.choose("Start");
    watcher.wait_for("0:01");
    watcher.press(Key::escape);
    CHECK_FALSE(watcher.shows("Pause for everyone"));
    watcher.network().cut(true);
    evening.wait(2);
    CHECK_SHOWS(host, "0:03");
    CHECK_FALSE(boris.shows("Waiting for"));

    // The next one in must not get the place of a driver who has left.
    boris.press({Key::escape, Key::up, Key::enter, Key::down, Key::enter});
    Session& next = watch("Dima");
    host.press(Key::tab);
    finish_race();
    next.wait_for("Back to the lobby");
    CHECK_SHOWS(next, "Bot: Boris");
    CHECK_FALSE(next.shows("Ready for another"));
}

TEST_CASE_FIXTURE(HostedCup, "closing the window keeps a seat, and the computer drives meanwhile") {
    Session& boris = evening.admit("Boris");
    race();
    boris.restart();
    evening.wait(1);
    CHECK_SHOWS(host, "Boris computer 6");
    race();
    boris.press(Key::j);
    evening.wait(1);
    boris.press(Key::enter);
    evening.wait(2);
    CHECK_SHOWS(boris, "Ж Boris 6");
    CHECK_SHOWS(host, "Ж Boris 6");
}

TEST_CASE_FIXTURE(HostedCup, "guests return by themselves when the host starts again in a minute") {
    Session& boris = evening.admit("Boris");
    Session& nameless = evening.admit("");
    race();
    SUBCASE("after a crash") {
        host.kill_and_restart();
    }
    SUBCASE("after closing its window") {
        host.restart();
    }
    evening.wait(58);
    evening.host_by_computer(Event::cup, {.speed = 9}, 0);
    evening.wait(4);
    for (Session* guest : {&boris, &nameless}) {
        CHECK_TELLS(*guest, "guest.waits");
    }
    host.choose("Continue: race 2");
    evening.wait(1);
    for (const char* row : {"Boris 6", "Player 3 6", "Track"}) {
        CHECK_SHOWS(boris, row);
    }
}

TEST_CASE("a host that starts again has its computer drivers, which a guest knows as such") {
    Evening evening;
    Session& host = evening.host();
    remember_hosted(host.context().store, Event::cup);
    save_choices(host.context().store, Event::cup,
                 {.speed = 9, .cup = CupPlan::of(5, {{Game::track}})});
    host.press(Key::h);
    Session& boris = evening.admit("Boris");
    host.choose("Seat 3", Key::left);
    host.choose("Start");
    host.wait_for("1 Standings");
    host.restart();
    host.press(Key::h);
    evening.wait(4);
    host.choose("Continue: race 2");
    CHECK_SHOWS(host, "@ My match 10");
    CHECK_SHOWS(host, "Ж Boris 6");
    CHECK(load_tallies(boris.context()).size() == 1);
    CHECK(earlier_names(boris.context()) == std::vector<std::string>{"Boris"});
}

TEST_CASE("a pause ends when its owner is gone") {
    for (const bool says_so : {false, true}) {
        Evening evening;
        evening.host().press(Key::h);
        Session& guest = evening.admit("Bob");
        evening.host().press(Key::enter);
        guest.wait_for("0:01");
        guest.press({Key::escape, Key::enter});
        evening.wait(1);
        CHECK_TELLS(evening.host(), "online.paused_by", "Bob");
        guest.network().cut(!says_so);
        guest.restart();
        evening.wait(6);
        CHECK_FALSE(evening.host().shows("Paused"));
        evening.host().wait_for("0:09");
    }
}

TEST_CASE("a single race's rematch takes in a guest who has come since") {
    Evening evening;
    Session& host = evening.host();
    evening.host_by_computer(Event::rally, {.mode = RaceMode::keepaway, .speed = 9, .goal = 2}, 0);
    evening.admit("Boris");
    host.press(Key::enter);
    host.wait_for("1 Again");
    Session& clara = evening.admit("Clara");
    host.press(Key::enter);
    clara.wait_for("Ready for another");
    CHECK_SHOWS(clara, "@ Clara");
    CHECK(replays_of(clara).front() == replays_of(host).front());
}

TEST_CASE("a guest is asked for a name once, and the command does not ask") {
    Evening evening;
    evening.host().press(Key::h);
    Session& guest = evening.add("");
    const auto join = [&] {
        guest.press(Key::j);
        evening.wait(1);
        guest.press(Key::enter);
    };
    join();
    CHECK_SHOWS(guest, "Who is driving?");
    guest.press({Key::down, Key::enter});
    guest.restart();
    join();
    evening.wait(1);
    CHECK_TELLS(guest, "net.answer.asking");

    Session& scripted = evening.add("");
    scripted.context().open(
        join_races(scripted.context(), {address_of({evening.host().network().ip})}));
    evening.wait(1);
    CHECK_TELLS(scripted, "net.answer.asking");
}

TEST_CASE("an address takes a few presses on a gamepad") {
    using enum Key;
    const auto address_after = [](const std::vector<Key>& keys) {
        Session session;
        session.press(Key::j);
        for (const Key key : {gamepad_down, gamepad_south}) {
            session.press_on(0, key);
        }
        for (const Key key : keys) {
            session.press_on(0, key);
        }
        return address_text(load_network_choices(session.context().store).addresses.at(0));
    };
    CHECK(address_after({gamepad_up, gamepad_south, gamepad_right, gamepad_south, gamepad_start}) ==
          "192.168.1.23");
    CHECK(address_after({left_shoulder, gamepad_south, gamepad_south, gamepad_left, gamepad_south,
                         gamepad_south, gamepad_up, gamepad_south, gamepad_south, gamepad_south,
                         gamepad_south, gamepad_start}) == "55.44.111.1");
}

} // namespace rally86
