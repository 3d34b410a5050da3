#include "games/racing/online/evening.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("three machines race a cup, and all see its standings and its winner") {
    Evening evening;
    Session& host = evening.host();
    evening.host_by_computer(Event::cup, {.speed = 9}, 2);
    Session& guest = evening.join_by_computer(Level::easy);
    Session& other = evening.join_by_computer(Level::easy);
    host.wait_for("Race 1");
    while (!host.shows("takes the cup")) {
        host.press(Key::enter);
        host.wait_for("1 Standings");
        host.press(Key::enter);
        guest.wait_for("Ready for another");
        guest.press(Key::enter);
        evening.wait(2);
        CHECK_SHOWS(guest, "★");
    }
    CHECK_SHOWS(guest, "takes the cup");
    CHECK(replays_of(host).size() >= 3);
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
        host.press({Key::enter, Key::enter});
        host.wait_for("1 Standings");
        host.press(Key::enter);
        guest.wait_for("Ready for another");
        guest.press(Key::enter);
        evening.wait(2);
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
    race(guest);
    CHECK_SHOWS(guest, "Gold trophy: Falcon");
    CHECK_SHOWS(host, "Gold trophy: Falcon");
}

} // namespace rally86
