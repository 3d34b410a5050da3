#include "files/formats/replay_file.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"
#include "support/net_party.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

constexpr LineFaults far_line{.round_trip = 150};

void race_for(NetParty& party, const RaceSetup& setup, Ticks time) {
    party.begin(setup);
    party.wait_until([&] { return party.host().race()->countdown() == 0; });
    party.wait(time);
}

bool has_one_story(NetParty& party) {
    const Replay& truth = party.host().race()->recording();
    return std::ranges::all_of(party.machines(), [&](const NetParty::Machine& machine) {
        return replay_text(machine.race->recording()) == replay_text(truth) &&
               audit(machine, truth).false_facts == 0;
    });
}

} // namespace

TEST_CASE("seeded sessions on faulty lines end in one replay, and show nothing false") {
    for (Seed seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const SessionVerdict verdict = run_random_session(seed);
        CHECK(verdict.same_replays);
        CHECK(verdict.false_facts == 0);
    }
}

TEST_CASE("the audit finds a flag that never was, and a car out of its place") {
    NetParty party{1, {LineFaults{}}};
    party.begin({.goal = 2});
    party.finish();
    Race& frame = party.machine(1).shown.at(5);
    RaceState state = frame.state();
    state.any_mode = Race{{.seed = 77}}.state().any_mode; // Its flag is elsewhere.
    state.cars[CarId::first].at = Point{0, 0};
    frame = frame.with_state(state);
    const Audit found = audit(party.machine(1), party.host().race()->recording());
    CHECK(found.false_facts == 1);
    CHECK(found.corrections == 1);
}

TEST_CASE("at 150 ms two cars need no correction, and each sound is played once") {
    for (Seed seed = 0; seed < 4; ++seed) {
        NetParty party{seed, {far_line}, Level::four};
        party.begin({.rules = Rules::party, .goal = 5, .seed = seed});
        party.finish();
        const auto truth = std::make_shared<const Replay>(party.host().race()->recording());
        std::vector<RaceEvent> happened;
        session_of(truth).run_to_end([&](const Race& /*race*/, const CarTurn& car_turn) {
            happened.insert(happened.end(), car_turn.events.begin(), car_turn.events.end());
        });
        for (const NetParty::Machine& machine : party.machines()) {
            CHECK(audit(machine, *truth).corrections == 0);
            CHECK(machine.ticks_waited == 0);
            std::vector<RaceEvent> heard;
            for (const CarTurn& car_turn : machine.felt) {
                heard.insert(heard.end(), car_turn.events.begin(), car_turn.events.end());
            }
            CHECK(std::ranges::is_permutation(heard, happened));
        }
    }
}

TEST_CASE("on a poor line nobody waits, and a machine sends under 10 KB a second") {
    const LineFaults poor{.round_trip = 250, .jitter = 30, .lost = 5};
    NetParty party{1, {poor, poor, poor}};
    race_for(party, {.speed = speeds.most, .goal = 99, .cars = 4}, ticks_per_second);
    for (NetParty::Machine& machine : party.machines()) {
        machine.network.bytes_sent = 0;
    }
    party.wait(5 * ticks_per_second);
    for (const NetParty::Machine& machine : party.machines()) {
        CHECK(machine.network.bytes_sent < 5 * 10'000);
        CHECK(machine.ticks_waited * 100 < machine.ticks_raced);
    }
}

TEST_CASE("all machines show a flag at one moment, whatever their lines") {
    NetParty party{1, {{.round_trip = 20}, {.round_trip = 200}}};
    race_for(party, {.goal = 99, .cars = 3}, 0);
    const auto saw_first_point = [](const NetParty::Machine& machine) {
        const Race& race = machine.race->shown();
        return std::ranges::any_of(race.cars(), [&](CarId car) { return race.car(car).score > 0; });
    };
    party.wait_until([&] { return std::ranges::any_of(party.machines(), saw_first_point); });
    CHECK(party.wait_until(
              [&] { return std::ranges::all_of(party.machines(), saw_first_point); }) <= 2);
}

TEST_CASE("a guest's clock that falls behind catches up gently") {
    NetParty party{1, {far_line}};
    race_for(party, {.goal = 99}, ticks_per_second);
    const auto lag = [&] {
        return party.host().race()->clock().time() - party.guest(1).race()->clock().time();
    };
    CHECK(std::abs(lag()) <= 1);
    for (int missed = 0; missed < 12; ++missed) {
        party.world().tick();
        party.host().tick();
    }
    party.wait(ticks_per_second / 4);
    CHECK(lag() >= 8);
    party.wait(3 * ticks_per_second);
    CHECK(std::abs(lag()) <= 1);
}

TEST_CASE("a race waits for a silent guest, and after five seconds the computer drives") {
    NetParty party{1, {far_line}};
    race_for(party, {.goal = 9}, ticks_per_second);
    const SharedRace& race = *party.host().race();
    party.machine(1).network.cut(true);
    party.wait(ticks_per_second);
    const Race stopped = race.shown();
    CHECK(stopped.elapsed() - race.confirmed().elapsed() <= prediction_limit + turn_ticks(5));
    party.wait(4 * ticks_per_second);
    CHECK(race.shown() == stopped);
    party.wait(5 * ticks_per_second);
    CHECK(race.shown().turns() > stopped.turns() + 45);
    CHECK(race.shown().car(CarId::second).at != stopped.car(CarId::second).at);

    SUBCASE("its owner is back within two seconds") {}
    SUBCASE("from a new address too") {
        party.machine(1).network.move();
    }
    SUBCASE("or after starting the game again") {
        party.start_guest(1);
    }
    party.machine(1).network.cut(false);
    CHECK(party.wait_until([&] { return !race.drives(CarId::second); }) < 2 * ticks_per_second);
    party.wait(ticks_per_second / 10);
    CHECK(party.guest(1).race()->drives(CarId::second));
    party.finish();
    CHECK(has_one_story(party));
}

TEST_CASE("a guest that starts again late in a long race catches up, and drives on") {
    NetParty party{1, {far_line}};
    race_for(party, {.speed = speeds.most, .goal = 30}, 20 * ticks_per_second);
    REQUIRE(party.host().race()->shown().turns() > 2 * longest_run);
    party.machine(1).network.cut(true);
    party.start_guest(1);
    party.wait(ticks_per_second);
    party.machine(1).network.cut(false);
    party.finish();
    CHECK(has_one_story(party));
}

// The flag that follows depends on where every car is, so on inputs that the host may never get.
TEST_CASE("no flag is taken back from a guest whose last inputs were lost") {
    for (Ticks cut_at = 0; cut_at < 240; cut_at += 8) {
        CAPTURE(cut_at);
        NetParty party{1, {far_line}};
        race_for(party, {.speed = speeds.most, .goal = 8}, cut_at);
        party.machine(1).network.line.cut_outwards = true;
        party.wait(takeover_silence + ticks_per_second / 2);
        party.machine(1).network.cut(false);
        party.finish();
        CHECK(has_one_story(party));
    }
}

TEST_CASE("anyone can pause, anyone can go on, and the clocks agree afterwards") {
    NetParty party{1, {far_line, LineFaults{}}};
    race_for(party, {.goal = 4, .cars = 3}, ticks_per_second);
    party.guest(1).set_paused(true);
    party.wait(ticks_per_second);
    const Ticks stopped_at = party.host().race()->clock().time();
    party.wait(20 * ticks_per_second);
    CHECK(party.host().race()->clock().time() == stopped_at);
    CHECK(party.guest(2).stage() == RaceStage::paused);
    CHECK(party.guest(2).paused_by() == party.guest(1).me());

    party.guest(2).set_paused(false);
    party.wait(countdown_length + ticks_per_second / 4);
    const Ticks time = party.host().race()->clock().time();
    CHECK(time > stopped_at);
    CHECK(std::abs(party.guest(1).race()->clock().time() - time) <= 1);
    party.finish();
    CHECK(has_one_story(party));
}

TEST_CASE("the next race waits until every guest has seen the end of the last") {
    NetParty party{1, {{.round_trip = 250}}};
    party.begin({.goal = 1});
    party.wait_until([&] { return party.host().race()->confirmed().over(); });
    const std::shared_ptr<SharedRace> first = party.guest(1).race();
    party.begin({.goal = 2, .seed = 5});
    CHECK(first->revealed().over());
    party.finish();
    CHECK(party.guest(1).race()->revealed().setup().goal == 2);
}

TEST_CASE("a race whose checksums differ is stopped on every machine") {
    NetParty party{1, {far_line, far_line}};
    bool once = true;
    party.machine(0).network.tamper = [&once](const Bytes& bytes) {
        Packet packet = sure(decode_packet(bytes));
        if (auto* offer = std::get_if<Offer>(&packet);
            offer != nullptr && std::exchange(once, false)) {
            offer->replay = replay_text({{.seed = 1, .cars = 3}});
        }
        return std::vector{encode_packet(packet)};
    };
    party.begin({.cars = 3});
    party.wait(2 * ticks_per_second);
    for (const NetParty::Machine& machine : party.machines()) {
        CHECK(machine.race->is_desynced());
    }
}

TEST_CASE("a pause at any moment before the finish does not keep the end from showing") {
    NetParty rehearsal{1, {far_line}};
    rehearsal.begin({.goal = 1}, 1);
    const Ticks length =
        rehearsal.wait_until([&] { return rehearsal.host().race()->revealed().over(); });
    for (const int first_owner : {0, 1}) {
        for (Ticks early = 0; early < 30; ++early) {
            NetParty party{1, {far_line}};
            party.begin({.goal = 1}, first_owner);
            party.wait(length - early);
            party.host().set_paused(true);
            party.wait(ticks_per_second);
            party.host().set_paused(false);
            party.finish();
            CHECK(has_one_story(party));
        }
    }
}

TEST_CASE("a guest shows no win until the host's checksum has agreed with it") {
    NetParty party{1, {far_line}};
    party.machine(0).network.tamper = [](const Bytes& bytes) {
        Packet packet = sure(decode_packet(bytes));
        if (auto* frame = std::get_if<HostFrame>(&packet); frame != nullptr && frame->race) {
            frame->race->sync_check.reset();
        }
        return std::vector{encode_packet(packet)};
    };
    party.begin({.goal = 1});
    party.wait_until([&] { return party.host().race()->revealed().over(); });
    party.wait(ticks_per_second);
    CHECK_FALSE(party.guest(1).race()->shown().winner());
    party.machine(0).network.tamper = {};
    party.finish();
    CHECK(party.guest(1).race()->shown().winner());
}

TEST_CASE("a guest whose program is held up for a minute comes back") {
    NetParty party{1, {far_line}};
    race_for(party, {.speed = 1, .goal = 99}, ticks_per_second);
    for (Ticks tick = 0; tick < 60 * ticks_per_second; ++tick) {
        party.world().tick();
        party.host().tick();
    }
    party.wait(4 * ticks_per_second);
    CHECK_FALSE(party.guest(1).ending());
    CHECK_FALSE(party.host().race()->drives(CarId::second));
    CHECK(party.guest(1).drives_own_cars());
}

TEST_CASE("watchers on bad lines add no correction and no wait to anyone's race") {
    int corrections = 0;
    for (Seed seed = 0; seed < 6; ++seed) {
        const WatchedRace alone = run_watched_race(seed, 0);
        const WatchedRace watched = run_watched_race(seed, most_watchers);
        CHECK(watched.corrections == alone.corrections);
        CHECK(watched.ticks_waited == alone.ticks_waited);
        CHECK(watched.watchers_agree);
        corrections += alone.corrections;
    }
    CHECK(corrections > 0);
}

} // namespace rally86
