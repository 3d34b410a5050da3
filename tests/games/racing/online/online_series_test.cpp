#include "games/racing/flow/flows.hpp"
#include "games/racing/online/evening.hpp"
#include "support/pilot.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// Waits for a race to end, and takes the host and a guest on from its result.
void go_on_to_standings(Evening& evening, Session& host, Session& guest) {
    host.wait_for("1 Standings");
    host.press(Key::enter);
    guest.wait_for("Ready for another");
    guest.press(Key::enter);
    evening.wait(2);
}

} // namespace

TEST_CASE("three machines race a cup, and all see its standings and its winner") {
    Evening evening;
    Session& host = evening.host();
    evening.host_by_computer(Event::cup, {.speed = 9}, 2);
    Session& guest = evening.join_by_computer(Level::easy);
    Session& other = evening.join_by_computer(Level::easy);
    for (int race = 1; race <= 5; ++race) {
        if (race > 1) {
            host.press(Key::enter);
        }
        go_on_to_standings(evening, host, guest);
        CHECK_SHOWS(guest, fmt::format("Falcon {}", 10 * race));
    }
    CHECK_SHOWS(guest, "takes the cup");
    CHECK(replays_of(host).size() == 5);
    CHECK(replays_of(host) == replays_of(other));
}

TEST_CASE("a pack is raced over a network with its rivals, and goes on after the host is killed") {
    Evening evening;
    Session& host = evening.host();
    const Path pack =
        host.sandbox().write("data/rally86/tracks/tour/pack.json", R"({"name": "Tour", "races": [
    {"track": "Oval", "laps": 1, "rivals": [2, 3]}, {"track": "Thicket", "flags": 2}]})");
    const auto gather = [&]() -> Session& {
        evening.host_by_computer(Event::championship, {.speed = 9, .pack = pack.parent_path()}, 0);
        Session& guest = evening.join_by_computer(Level::easy);
        evening.wait(2);
        host.press(Key::enter);
        evening.wait(1);
        CHECK_SHOWS(guest, "2 Thicket");
        return guest;
    };
    const auto race = [&](Session& guest) {
        host.press(Key::enter);
        go_on_to_standings(evening, host, guest);
    };
    Session& first_guest = gather();
    race(first_guest);
    CHECK_SHOWS(first_guest, "Falcon 10");
    CHECK_SHOWS(first_guest, "Badger");
    CHECK(replays_of(host) == replays_of(first_guest));
    host.kill_and_restart();
    first_guest.restart();
    Session& guest = gather();
    CHECK_SHOWS(host, "Continue: race 2");
    host.press(Key::enter);
    race(guest);
    CHECK_SHOWS(guest, "Gold trophy: Falcon");
    CHECK_SHOWS(host, "Gold trophy: Falcon");
}

TEST_CASE("a guest sees a pack's house rules and named rivals, and races by them") {
    Evening evening;
    Session& host = evening.host();
    const Path pack = host.sandbox().write("data/rally86/tracks/tour/pack.json", R"({"laps": 1,
        "rivals": [{"name": "Ayrton", "level": 8}], "rules": "party", "races": [
        {"track": "Oval", "house": {"stall": 2, "items": ["oil"]}},
        {"track": "Oval", "house": {"boost": false}}]})");
    evening.host_by_computer(Event::championship, {.speed = 9, .pack = pack.parent_path()}, 0);
    Session& guest = evening.join_by_computer(Level::easy);
    evening.wait(2);
    host.press(Key::enter);
    evening.wait(1);
    CHECK_SHOWS(guest, "House rules: 2-turn stall; crates of oil");
    host.press(Key::enter);
    go_on_to_standings(evening, host, guest);
    CHECK_SHOWS(guest, "Ayrton");
    CHECK_SHOWS(guest, "House rules: no boost");
    CHECK(replays_of(host) == replays_of(guest));
    CHECK(mentions(replays_of(guest).at(0), R"("house": {"items":["oil"],"stall":2})"));
}

TEST_CASE("the lobby's guests see the house rules change as the host sets them") {
    Evening evening;
    Session& host = evening.host();
    evening.host_by_computer(Event::rally, {}, 0);
    Session& guest = evening.admit("Boris");
    CHECK_FALSE(guest.shows("House rules"));
    host.choose("House rules");
    host.choose("Boost");
    host.choose("Done");
    evening.wait(1);
    CHECK_SHOWS(guest, "House rules: no boost");
}

namespace {

/// Anna hosts two races with Falcon, in which nobody moves. Her guests join in this order.
class HostedPack {
public:
    HostedPack() {
        const Path pack = host.sandbox().write("data/rally86/tracks/tour/pack.json", R"({"races": [
            {"track": "Oval", "laps": 1, "rivals": [9]}, {"track": "Oval", "laps": 1, "rivals": [9]}]})");
        Choices choices{.pack = pack.parent_path()};
        choices.seats = {{{{}, {Player::nobody}, {Player::nobody}, {Player::nobody}}}};
        host.context().open(host_races(
            host.context(), HostOptions{.first_race = {{Event::championship, choices, 1}}}));
    }

    /// Runs the first race, and goes back to the lobby.
    void race_once() {
        host.choose("Start");
        host.wait_for("1 Standings");
        host.press({Key::enter, Key::escape});
        evening.wait(6);
    }

    Evening evening;
    Session& host = evening.host();
};

} // namespace

TEST_CASE_FIXTURE(HostedPack,
                  "the host says whether a newcomer takes over an absent guest's points") {
    Session& boris = evening.admit("Boris");
    race_once();
    boris.restart();
    Session& clara = evening.admit("Clara");
    host.choose("Continue: race 2");
    CHECK_TELLS(host, "newcomer.question", "Ж Clara");
    std::vector<std::string> rows{"Falcon 10", "Anna 6"};
    SUBCASE("no") {
        host.choose("Start from nothing");
        rows.insert(rows.end(), {"Boris gone 6", "Clara 0"});
    }
    SUBCASE("yes") {
        host.choose("Take over from Boris: 6 points");
        rows.emplace_back("Clara 6");
    }
    evening.wait(1);
    for (const std::string& row : rows) {
        CHECK_SHOWS(host, row);
        CHECK_SHOWS(clara, row);
    }
}

TEST_CASE_FIXTURE(HostedPack, "nameless guests who join again are asked about, and not guessed") {
    Session& first = evening.admit("");
    evening.admit("");
    race_once();
    first.restart();
    evening.admit("");
    host.choose("Continue: race 2");
    CHECK_SHOWS(host, "Take over from Player 2");
    CHECK_FALSE(host.shows("Take over from Player 3"));
}

TEST_CASE_FIXTURE(HostedPack, "two guests of one name can be told apart") {
    Session& guest = evening.admit("Anna");
    evening.admit("anna");
    CHECK_SHOWS(host, "Seat 2 Anna (2)");
    for (const char* name : {"Ж Anna (2)", "@ anna (3)"}) {
        CHECK_SHOWS(host, name);
        CHECK_SHOWS(guest, name);
    }
}

TEST_CASE_FIXTURE(HostedPack, "the mark of a stand-in leaves the longest name whole in a result") {
    Session& guest = evening.admit("Александрина");
    host.choose("Start");
    host.wait_for("0:01");
    guest.restart();
    evening.wait(7);
    host.wait_for("1 Standings");
    CHECK_SHOWS(host, "Ж Bot: Александрина");
}

TEST_CASE_FIXTURE(HostedPack, "a stand-in is marked on every screen, and wins nothing") {
    Session& boris = evening.admit("Boris");
    Session& clara = evening.admit("Clara");
    host.choose("Start");
    host.wait_for("0:01");
    boris.restart();
    evening.wait(7);
    for (Session* session : {&host, &clara}) {
        CHECK_SHOWS(*session, "Bot: Boris");
    }
    clara.wait_for("Ready for another");
    host.wait_for("1 Standings");
    for (Session* session : {&host, &clara}) {
        CHECK_SHOWS(*session, "Bot: Boris");
        session->press(Key::enter);
        evening.wait(2);
        CHECK_SHOWS(*session, "Boris computer 0");
        CHECK_SHOWS(*session, "(Ж)");
        CHECK_FALSE(
            mentions(contents_of(session->sandbox().folders().data / "tallies.json"), "Boris"));
    }
    CHECK(replays_of(host) == replays_of(clara));
}

} // namespace rally86
