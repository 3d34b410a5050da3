#include "drivers/driver.hpp"
#include "files/formats/replay_file.hpp"
#include "support/maps.hpp"
#include "support/net_party.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// The stand-ins, which every machine that is still there must share.
StandIns agreed_stand_ins(NetParty& party) {
    for (const NetParty::Machine& machine : party.machines()) {
        if (machine.session) {
            CHECK(machine.race->stand_ins() == party.host().race()->stand_ins());
        }
    }
    return party.host().race()->stand_ins();
}

void quit_guest(NetParty& party, int index) {
    party.guest(index).say_goodbye(Parting::for_good);
    party.machine(index).session.reset();
}

} // namespace

TEST_CASE("every machine marks a stand-in while it drives, and a short stint costs no result") {
    const LineFaults line{.round_trip = 150, .lost = 5};
    NetParty party{1, {line, line}};
    party.begin({.goal = 21, .cars = 3});
    party.wait(countdown_length + ticks_per_second);
    CHECK_FALSE(party.host().is_stood_in(CarId::second));

    party.machine(1).network.cut(true);
    party.wait(takeover_silence + 2 * ticks_per_second);
    for (const NetParty::Machine& machine : party.machines()) {
        CHECK(machine.session->is_stood_in(CarId::second));
        CHECK_FALSE(machine.session->is_stood_in(CarId::first));
        CHECK_FALSE(machine.session->is_stood_in(CarId::third));
    }

    SUBCASE("the guest comes back") {}
    SUBCASE("the guest starts its game again") {
        party.start_guest(1);
    }
    party.machine(1).network.cut(false);
    party.finish();
    CHECK(agreed_stand_ins(party) == StandIns{});
    for (const NetParty::Machine& machine : party.machines()) {
        CHECK_FALSE(machine.session->is_stood_in(CarId::second));
    }
}

TEST_CASE("the computer stands in for all of a race whose guest left before it") {
    NetParty party{1, {{}, {}}};
    Offer offer{.begins = true,
                .replay = replay_text({{.goal = 2, .cars = 3}}),
                .owners = {{MachineId::host, party.guest(1).me(), party.guest(2).me()}}};
    quit_guest(party, 1);
    party.wait(ticks_per_second);
    party.host().offer(offer);
    party.finish();
    CHECK(party.guest(2).is_stood_in(CarId::second));
    CHECK(agreed_stand_ins(party) == StandIns{{false, true}});
}

TEST_CASE("a result is the stand-in's if it drove much of the race, or the end of it") {
    NetParty party{1, {{}, {}}};
    party.begin({.game = Game::track, .track = track_of(oval), .goal = 9, .cars = 3});
    const auto wait_for_laps = [&](int laps) {
        party.wait_until(
            [&] { return party.host().race()->confirmed().car(CarId::second).score == laps; });
    };
    SUBCASE("much") {
        wait_for_laps(1);
        party.machine(1).network.cut(true);
        wait_for_laps(5);
        party.machine(1).network.cut(false);
    }
    SUBCASE("the end") {
        wait_for_laps(8);
        party.wait(2 * ticks_per_second);
        quit_guest(party, 1);
    }
    party.finish();
    CHECK(agreed_stand_ins(party) == StandIns{{false, true}});
}

TEST_CASE("once every person has finished, every machine gets the rest of the race at once") {
    NetParty party{1, {{.round_trip = 200, .lost = 5}}, Level::hard};
    const RaceSetup setup{
        .game = Game::track, .track = shipped(Game::track).front(), .goal = 2, .cars = 3};
    party.host().offer({.begins = true,
                        .replay = replay_text({setup}),
                        .owners = {{MachineId::host, party.guest(1).me()}}});
    party.tick();
    SharedRace& shared = *party.host().race();
    shared.set_source(CarId::third, driver_source(shared.shown(), CarId::third, Level::easy));
    party.wait_until([&] {
        return shared.revealed().finish_time(CarId::first) &&
               shared.revealed().finish_time(CarId::second);
    });
    const Ticks people_done = shared.revealed().elapsed();
    party.wait(ticks_per_second);
    CHECK(party.machine(1).race->revealed().over());
    CHECK(party.machine(1).race->revealed() == shared.revealed());
    CHECK(shared.revealed().elapsed() > people_done + 8 * ticks_per_second);
}

TEST_CASE("a guest that leaves after its finish has had no stand-in") {
    NetParty party{1, {{}, {}}};
    party.begin({.game = Game::track, .track = track_of(oval), .goal = 1, .cars = 3});
    party.tick();
    party.host().race()->set_source(CarId::first, {});
    party.wait_until([&] {
        return party.host().race()->confirmed().car(CarId::second).finished_at.has_value();
    });
    quit_guest(party, 1);
    party.finish();
    CHECK(agreed_stand_ins(party) == StandIns{});
    CHECK_FALSE(party.guest(2).is_stood_in(CarId::second));
}

} // namespace rally86
