#include "games/racing/online/evening.hpp"
#include "race/session/replaying.hpp"
#include "support/display.hpp"
#include "support/monkey.hpp"
#include "support/pilot.hpp"

namespace rally86 {

namespace {

/// Anna and Bob, standing at the start of a Rally that has just begun.
Session& start_rally(Evening& evening, int round_trip = 0) {
    evening.host().press(Key::h);
    Session& guest = evening.admit("Bob");
    guest.network().line.round_trip = round_trip;
    evening.wait(3);
    evening.host().press(Key::enter);
    evening.wait(3);
    return guest;
}

std::string clock_of(Session& session) {
    const std::string screen = session.screen();
    return screen.substr(screen.rfind(':') - 1, 4);
}

/// The ticks from a press to the first car's move, for presses at each moment of a turn.
std::vector<Ticks> answer_times(Session& session) {
    std::vector<Ticks> times;
    for (Ticks moment = 0; moment < turn_ticks(default_speed); ++moment) {
        const Key key = moment % 2 == 0 ? Key::d : Key::a;
        const std::optional<Point> before = pixel_of_car(session.canvas(), CarId::first);
        session.send({KeySignal{key, true}});
        Ticks taken = 0;
        for (; pixel_of_car(session.canvas(), CarId::first) == before; ++taken) {
            REQUIRE(taken < ticks_per_second);
            session.wait(1);
        }
        session.send({KeySignal{key, false}});
        session.wait(4 * turn_ticks(default_speed) - taken - 1);
        times.push_back(taken);
    }
    std::ranges::sort(times);
    return times;
}

} // namespace

TEST_CASE("both games under all three rules end in one replay, and go on to a rematch") {
    for (const Event event : {Event::rally, Event::track}) {
        for (const Rules rules : all_of<Rules>()) {
            Evening evening{rules == Rules::party ? russian() : english()};
            Session& host = evening.host();
            evening.host_by_computer(event, {.speed = 9, .rules = rules, .goal = 1});
            Session& guest = evening.join_by_computer();
            guest.network().line = {.round_trip = 120, .jitter = 20, .lost = 5, .doubled = 5};
            host.wait_for(host.text("result.again"));
            guest.wait_for(guest.text("online.ready"));
            host.press(Key::enter);
            evening.wait(2);
            guest.wait_for(guest.text("online.ready"));

            CHECK(replays_of(host).size() == 2);
            CHECK(replays_of(host) == replays_of(guest));
            const Replay last = load_replay(stored_replays(guest.context().store).front().path);
            CHECK(last.setup.rules == rules);
            CHECK(outcome_of(last).over());
        }
    }
}

TEST_CASE("two people at a guest's machine each drive their own car") {
    Evening evening;
    evening.host().press(Key::h);
    Session& guest = evening.add("Bob");
    guest.press(Key::j);
    guest.choose("People", Key::right);
    guest.choose("Anna's game");
    guest.press(
        {Key::space, Key::down, Key::enter}); // Bob keeps his name, and his friend has none.
    evening.wait(1);
    CHECK_SHOWS(evening.host(), "Bob and Someone");
    evening.host().press(Key::enter);
    evening.wait(1);
    evening.host().press(Key::enter);
    evening.wait(3);
    guest.send({KeySignal{Key::w, true}, KeySignal{Key::down, true}});
    evening.wait(1);
    evening.host().restart();

    const Replay replay = load_replay(stored_replays(evening.host().context().store).front().path);
    CHECK(replay.names == PerCar<std::string>{{"Anna", "Bob", "Player 3"}});
    CHECK(contains(replay.turns, PerCar<CarInput>{{CarInput{}, input("U"), input("D")}}));
}

TEST_CASE("one's own car answers within 4 ticks of what it does at home") {
    Session home;
    open_race(home, {.setup = {.seed = 1}});
    home.wait(3 * ticks_per_second);
    const std::vector<Ticks> at_home = answer_times(home);

    for (const int round_trip : {0, 250}) {
        Evening evening;
        start_rally(evening, round_trip);
        const std::vector<Ticks> online = answer_times(evening.host());
        for (std::size_t index = 0; index < online.size(); ++index) {
            CHECK(online[index] - at_home[index] == (round_trip == 0 ? 0 : longest_input_delay));
        }
    }
}

TEST_CASE("menus, help and a lost focus stall nobody, and a pause names who paused") {
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        Session& host = evening.host();
        Session& guest = start_rally(evening);
        guest.send({FocusSignal{false}});
        guest.send({FocusSignal{true}});
        guest.press(Key::f1);
        evening.wait(2);
        guest.press({Key::escape, Key::escape});
        CHECK_TELLS(guest, "online.goes_on");
        evening.wait(2);
        CHECK(clock_of(host) == "0:04");

        guest.press(Key::enter);
        evening.wait(10);
        CHECK(clock_of(host) == "0:04");
        CHECK_TELLS(host, "online.paused_by", "Bob");
        CHECK_TELLS(guest, "online.paused_by", "Bob");
        guest.press(Key::escape);
        host.press({Key::escape, Key::enter});
        evening.wait(4);
        CHECK_FALSE(guest.shows(guest.text("pause.continue")));
        CHECK(clock_of(guest) == "0:06");
    }
}

TEST_CASE("a drop is shown, the computer takes the car, and its owner gets it back") {
    for (const Language& language : built_in_languages()) {
        for (const bool crashes : {false, true}) {
            Evening evening{language};
            Session& host = evening.host();
            Session& guest = start_rally(evening, 100);
            guest.network().cut(true);
            host.wait(2 * ticks_per_second / 3);
            CHECK_TELLS(host, "online.waiting_for", "Bob");
            CHECK_TELLS(guest, "online.host_silent");
            evening.wait(5);
            CHECK_TELLS(host, "net.taken_over", "Bob");

            evening.wait(4);
            guest.network().cut(false);
            if (crashes) {
                guest.kill_and_restart();
                guest.press(Key::j);
                evening.wait(1);
                CHECK_TELLS(guest, "join.racing");
                guest.press(Key::enter);
            }
            host.wait(3 * ticks_per_second / 2);
            CHECK_TELLS(host, "net.back", "Bob");
            CHECK((crashes || tells(guest, Message{"net.yours_again"})));
            // The notices lie over the clock.
            host.wait_for("0:");
            guest.wait_for("0:");
            CHECK(clock_of(guest) == clock_of(host));

            guest.send({KeySignal{Key::up, true}, KeySignal{Key::space, true}});
            evening.wait(1);
            host.restart();
            const Replay replay = load_replay(stored_replays(host.context().store).front().path);
            CHECK(item(replay.turns, count_of(replay.turns) - 2)[CarId::second] == input("UF"));
        }
    }
}

TEST_CASE("if the host leaves a race or is lost, the guest is told and all keep the replay") {
    for (const Language& language : built_in_languages()) {
        for (const bool says_goodbye : {true, false}) {
            Evening evening{language};
            Session& host = evening.host();
            Session& guest = start_rally(evening);
            host.network().cut(!says_goodbye);
            host.press({Key::escape, Key::up, Key::enter, Key::down, Key::enter});
            evening.wait(1);
            CHECK_TELLS(guest, says_goodbye ? "net.answer.host_left" : "online.host_silent");
            if (!says_goodbye) {
                evening.wait(75);
                CHECK_TELLS(guest, "net.lost", "192.168.1.1");
            }
            CHECK_TELLS(guest, "net.replay_kept");
            CHECK(replays_of(host).size() == 1);
            CHECK(replays_of(guest).size() == 1);
            guest.press({Key::enter, Key::escape});
            CHECK_TELLS(guest, "game.options");
        }
    }
}

TEST_CASE("a guest that leaves or is removed in a race leaves its car to the computer") {
    Evening evening;
    Session& host = evening.host();
    Session& guest = start_rally(evening);
    SUBCASE("it leaves") {
        guest.press({Key::escape, Key::up, Key::enter, Key::down, Key::enter});
    }
    SUBCASE("it is removed") {
        host.press(Key::escape);
        host.choose("Remove Bob");
        host.press({Key::down, Key::enter});
    }
    evening.wait(1);
    CHECK_TELLS(host, "net.gone", "Bob");
    host.wait_for("Back to the lobby");
    CHECK_SHOWS(host, "Ж Bot: Bob");
    host.choose("Back to the lobby");
    evening.wait(1);
    CHECK_FALSE(host.shows("Bob"));
}

TEST_CASE("one who comes during a race only to drive waits, and is let in from the lobby") {
    Evening evening;
    Session& host = evening.host();
    Session& guest = start_rally(evening);
    Session& late = evening.join_by_computer(Level::five);
    evening.wait(10);
    CHECK_TELLS(late, "net.answer.racing");

    host.press({Key::escape, Key::down, Key::enter, Key::down, Key::enter});
    evening.wait(1);
    CHECK_TELLS(guest, "net.race_called_off");
    CHECK_TELLS(guest, "guest.waits");
    host.press(Key::enter);
    evening.wait(2);
    CHECK_SHOWS(late, "@ Fox");
}

TEST_CASE("a mismatch of checksums ends the race in plain words, with both replays kept") {
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        Session& host = evening.host();
        Session& guest = start_rally(evening, 100);
        host.network().tamper = [](const Bytes& bytes) {
            Packet packet = sure(decode_packet(bytes));
            auto* frame = std::get_if<HostFrame>(&packet);
            if (frame != nullptr && frame->race && frame->race->sync_check) {
                ++frame->race->sync_check->checksum;
            }
            return std::vector{encode_packet(packet)};
        };
        evening.wait(2);
        for (Session* session : {&host, &guest}) {
            CHECK_TELLS(*session, "net.out_of_step");
            const std::vector<StoredReplay> replays = stored_replays(session->context().store);
            REQUIRE(replays.size() == 1);
            CHECK(replays.front().kept);
            session->press(Key::enter);
            CHECK_SHOWS(*session, "Ж Bob");
        }
    }
}

TEST_CASE("random input at a host and two guests breaks nothing") {
    Evening evening;
    Random random{1988};
    Canvas canvas;
    std::vector<Session*> sessions{&evening.host()};
    for (int round = 0; round < 12; ++round) {
        sessions.resize(1);
        evening.host().restart();
        evening.host_by_computer(random.pick(hosted_events), {.speed = 9, .goal = 1}, 2);
        sessions.push_back(&evening.join_by_computer());
        sessions.push_back(&evening.join_by_computer());
        evening.wait(2);
        for (Ticks tick = 0; tick < 2000; ++tick) {
            Session& session = *random.pick(sessions);
            session.send(random.chance(25) ? random_signals(random) : Signals{});
            if (tick % 16 == 0) {
                session.app().draw(canvas);
                REQUIRE_MESSAGE(canvas.cut_off().empty(), canvas.cut_off(), "\n", canvas.text());
            }
        }
        sessions[1]->app().close();
        sessions[2]->app().close();
    }
}

TEST_CASE("a player who is boosting does not dismiss the news that the host has left") {
    Evening evening;
    Session& guest = start_rally(evening);
    evening.host().press({Key::escape, Key::up, Key::enter, Key::down, Key::enter});
    for (int tap = 0; tap < 10; ++tap) {
        guest.press(Key::space);
        guest.wait(ticks_per_second / 4);
    }
    CHECK_TELLS(guest, "net.answer.host_left");
}

TEST_CASE("a guest that comes back after the finish neither counts the race twice nor is misled") {
    Evening evening;
    Session& host = evening.host();
    evening.host_by_computer(Event::rally, {.speed = 9, .goal = 3}, 0);
    Session& guest = evening.admit("Bob");
    host.press(Key::enter);
    guest.wait_for("Ready for another");
    guest.kill_and_restart();
    guest.press(Key::j);
    evening.wait(1);
    guest.press(Key::enter);
    evening.wait(3);
    CHECK_TELLS(guest, "guest.seated");
    CHECK(replays_of(guest).size() == 1);

    host.press(Key::enter);
    evening.wait(3);
    guest.network().cut(true);
    host.wait_for("1 Again");
    host.press(Key::enter);
    guest.network().cut(false);
    evening.wait(1);
    guest.wait_for(guest.text("net.race_missed"));
}

TEST_CASE("a guest that clicks to leave in the tick that a race begins is not put into it") {
    for (Ticks wait = 0; wait < 3; ++wait) {
        Evening evening;
        evening.host().press(Key::h);
        Session& guest = evening.admit("Bob");
        guest.press(Key::escape);
        const std::string screen = guest.screen();
        const std::vector<std::string_view> rows = split_lines(screen);
        const auto row =
            std::ranges::find_if(rows.rbegin(), rows.rend(), [](std::string_view text) {
                return mentions(text, "Leave the game");
            });
        guest.network().line.round_trip = 10; // A tick each way.
        evening.host().send({KeySignal{Key::enter, true}});
        guest.wait(wait);
        guest.click({screen_size.width / 2, static_cast<int>(rows.rend() - row) - 1});
        evening.wait(1);
        CHECK(guest.shows("On your network") != guest.shows("Esc menu"));
        CHECK(guest.shows("Esc menu") == !evening.host().shows("Bob is out"));
    }
}

} // namespace rally86
