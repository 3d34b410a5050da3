#include "support/maps.hpp"
#include "support/net_party.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("a newcomer on too slow a line is told so, and the host is not troubled") {
    for (const int round_trip : {520, 600, 1000, 2500}) {
        CAPTURE(round_trip);
        NetParty party{1, {}};
        party.host().set_free_seats({.count = 1});
        party.machines().emplace_back(party.world()).network.line = {.round_trip = round_trip,
                                                                     .lost = 5};
        party.start_guest(1);
        party.wait_until([&] {
            REQUIRE(party.host().requests().empty());
            return party.guest(1).ending().has_value();
        });
        CHECK(sure(party.guest(1).ending()).text() == "net.answer.too_slow");
    }
}

TEST_CASE("a line that is only lossy is not taken for a slow one") {
    for (Seed seed = 0; seed < 30; ++seed) {
        NetParty party{seed, {{.round_trip = 400, .jitter = 30, .lost = 15}}};
        CHECK(party.guest(1).is_seated());
    }
}

TEST_CASE("a seated guest returns over a line that has turned slow, and drives on") {
    NetParty party{1, {{}}};
    party.begin({.goal = 21});
    party.wait(countdown_length + ticks_per_second);
    party.machine(1).network.line.round_trip = 600;
    party.machine(1).network.cut(true);
    party.wait(takeover_silence + ticks_per_second);
    SUBCASE("after a cut") {}
    SUBCASE("after a crash") {
        party.start_guest(1);
    }
    party.machine(1).network.cut(false);
    CHECK(party.wait_until([&] { return party.guest(1).drives_own_cars(); }) <
          6 * ticks_per_second);
    party.wait(40 * ticks_per_second);
    CHECK_FALSE(party.host().is_stood_in(CarId::second));
    CHECK_FALSE(party.guest(1).ending());
}

TEST_CASE("a guest that makes the race crawl loses its car until it keeps up again") {
    for (const int slowness : {2, 5, 30, 120}) {
        CAPTURE(slowness);
        NetParty party{1, {{}, {}}};
        party.begin({.goal = 99, .cars = 3});
        party.wait(countdown_length + ticks_per_second);
        party.machine(1).slowness = slowness;
        CHECK(party.wait_until([&] { return party.host().is_stood_in(CarId::second); }) <
              20 * ticks_per_second);

        const Race& race = party.host().race()->revealed();
        const Ticks before = race.elapsed();
        party.wait(20 * ticks_per_second);
        CHECK(race.elapsed() - before > 19 * ticks_per_second);
        CHECK_FALSE(party.host().is_stood_in(CarId::third));

        party.machine(1).slowness = 1;
        party.wait(6 * ticks_per_second);
        CHECK(party.guest(1).drives_own_cars());
    }
}

} // namespace rally86
