#include "files/formats/replay_file.hpp"
#include "race/race_checksum.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <set>

namespace rally86 {

namespace {

/// The turns that `$` has yet to lose just after it has driven into the oval's wall.
int stall_after_crash(const HouseRules& house, Assist assist = Assist::none) {
    Race race{
        {.game = Game::track, .track = track_of(oval), .assists = {{assist}}, .house = house}};
    drive(race, 2, "L");
    REQUIRE(race.car(CarId::first).crashes == 1);
    return race.car(CarId::first).stall;
}

/// What the computer's drivers have met with in a race.
struct HouseRace {
    Replay replay;
    std::set<Item> items = {};
    bool had_boost = false;
};

HouseRace race_under(RaceKind kind, Rules rules, const HouseRules& house) {
    RaceSetup setup{.game = kind.game,
                    .mode = kind.mode,
                    .rules = rules,
                    .track = shipped(kind.game).front(),
                    .goal = 5,
                    .seed = 7,
                    .cars = 4};
    setup.adopt(house);
    RaceSession session =
        computer_session(setup, {{Level::nine, Level::eight, Level::five, Level::two}});
    session.record({});
    HouseRace seen;
    play_out(session, [&seen](const Race& race, const CarTurn& turn) {
        const Car& car = race.car(turn.car);
        seen.had_boost = seen.had_boost || car.boost.active() || car.drafting;
        if (car.kit.item) {
            seen.items.insert(*car.kit.item);
        }
    });
    CHECK(session.race().winner());
    seen.replay = session.recording();
    const Replay reread = read_replay(parse_json(replay_text(seen.replay)));
    CHECK(outcome_of(reread) == session.race());
    return seen;
}

std::string fault_of_replay_with(const std::string& keys) {
    return failure_of(
        [&] { read_replay(parse_json(R"({"game": "rally", "pads": [], )" + keys + "}")); });
}

} // namespace

TEST_CASE("a crash costs the house's stall, and an assist never makes that longer") {
    CHECK(stall_after_crash({}) == 9);
    CHECK(stall_after_crash({.stall = 1}) == 1);
    CHECK(stall_after_crash({.stall = 30}) == 30);
    CHECK(stall_after_crash({.stall = 30}, Assist::short_stalls) == 3);
    CHECK(stall_after_crash({.stall = 1}, Assist::short_stalls) == 1);
}

TEST_CASE("without a boost nobody gets one, and every kind of race ends and plays again") {
    for (const Rules rules : {Rules::modern, Rules::party}) {
        for (const ModeInfo& mode : all_modes()) {
            CHECK(race_under(mode.kind, rules, {.stall = 1}).had_boost);
            const HouseRace seen = race_under(mode.kind, rules, {.stall = 30, .boost = false});
            CHECK_FALSE(seen.had_boost);
            CHECK_FALSE(seen.items.contains(Item::boost));
        }
    }
    Race race{{.house = {.boost = false}}};
    drive(race, 1, "F");
    CHECK_FALSE(race.car(CarId::first).boost.active());
}

TEST_CASE("the crates hold only the house's items, at any gap") {
    for (const Item only : all_items) {
        ItemSet items;
        items[only] = true;
        Random random{1};
        for (const int gap : {0, 3, 8, 200}) {
            CHECK(draw_item(gap, items, random) == only);
        }
        if (only != Item::boost) {
            CHECK(race_under({Game::track}, Rules::party, {.boost = false, .items = items}).items ==
                  std::set{only});
        }
    }
    const ItemSet two = sure(items_named("Oil, rocket"));
    Random random{1};
    CHECK(draw_item(0, two, random) == Item::oil);
    CHECK(draw_item(200, two, random) == Item::rocket);
}

TEST_CASE("house rules count only as far as they change the rules") {
    const HouseRules oil{.items = sure(items_named("oil"))};
    CHECK(oil.under(ruleset_of(Rules::party)) == oil);
    CHECK_FALSE(oil.under(ruleset_of(Rules::modern)).any());
    CHECK_FALSE(HouseRules{.stall = 4}.under(ruleset_of(Rules::classic)).any());
    const HouseRules twice{.boost = false, .items = sure(items_named("oil shield rocket tow"))};
    CHECK(twice.under(ruleset_of(Rules::party)) == HouseRules{.boost = false});

    std::set<std::uint64_t> checksums;
    for (const HouseRules& house : {HouseRules{}, {.stall = 4}, {.boost = false}, oil}) {
        const Race race{{.rules = Rules::party, .house = house}};
        CHECK((race == Race{{.rules = Rules::party}}) == !house.any());
        checksums.insert(checksum_of(race));
    }
    CHECK(checksums.size() == 4);
}

TEST_CASE("a replay with house rules is of a revision that the second release refuses") {
    CHECK_FALSE(mentions(replay_text({}), "house"));
    for (const Rules rules : {Rules::modern, Rules::party}) {
        const Json written = parse_json(replay_text({{.rules = rules, .house = {.stall = 4}}}));
        CHECK(written.at("revision") == 3);
        CHECK(written.at("house") == Json{{"stall", 4}});
    }
    for (const std::string revision : {"", R"("revision": 1, )", R"("revision": 2, )"}) {
        CHECK(mentions(fault_of_replay_with(revision + R"("house": {"stall": 4})"),
                       R"(Set "revision": 3)"));
    }
    CHECK(mentions(
        fault_of_replay_with(R"("revision": 3, "rules": "classic", "house": {"boost": false})"),
        "Classic rules have no house rules"));
    CHECK(mentions(fault_of_replay_with(R"("revision": 3, "house": {"stall": 31})"), "1 to 30"));
}

} // namespace rally86
