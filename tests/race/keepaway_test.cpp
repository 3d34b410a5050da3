#include "support/aimless_players.hpp"
#include "support/cheap_tricks.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// The flag falls on the one spot, two cells ahead of `$`.
constexpr std::string_view long_hall = R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X                                                                          X
X                                                                          X
X                                                                          X
XЖ $ F                                                                     X
X                                                                          X
X                                                                          X
X                                                                          X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)";

/// A race in which `$` has just picked up the flag, and `Ж` is four cells behind it.
Race with_flag(Rules rules = Rules::modern, int obstacles_per_flag = 0) {
    TrackDraft draft = draft_of(long_hall, Game::rally);
    draft.obstacles = 0;
    draft.obstacles_per_flag = obstacles_per_flag;
    Race race{{.mode = RaceMode::keepaway,
               .rules = rules,
               .track = admit_track(draft, LapRule::full_circuit).track}};
    drive(race, 2, "R");
    REQUIRE(race.mode().carrier() == CarId::first);
    return race;
}

/// `$` stands while `Ж` drives into it, until that has the flag.
void rob_the_first(Race& race) {
    for (int turn = 0; turn < 60 && race.mode().carrier() != CarId::second; ++turn) {
        drive(race, 1, "", "R");
    }
    REQUIRE(race.mode().carrier() == CarId::second);
}

} // namespace

TEST_CASE("the carrier scores for every eight cells, and loses one turn in four") {
    Race race = with_flag();
    CHECK_FALSE(race.flag());
    const int start = race.car(CarId::first).at.x;
    drive(race, 32, "R");
    CHECK(race.car(CarId::first).at.x - start == 24);
    CHECK(race.car(CarId::first).score == 3);
    drive(race, 30, "");
    CHECK(race.car(CarId::first).score == 3);
}

TEST_CASE("the carrier has no boost and no tow") {
    Race race = with_flag();
    drive(race, 4, "RF");
    CHECK(race.car(CarId::first).at.x == 8);
    for (const Item held : {Item::boost, Item::tow}) {
        RaceState state = with_flag(Rules::party).state();
        state.cars[CarId::first].kit.item = held;
        Race party = with_flag(Rules::party).with_state(state);
        drive(party, 1, "F");
        CHECK(party.car(CarId::first).kit.item == held);
    }
}

TEST_CASE("driving into the carrier takes the flag once it is no longer safe, and is no crash") {
    Race race = with_flag();
    drive(race, KeepAwayMode::safe_turns(2) - 2, "", "R");
    CHECK(race.mode().carrier() == CarId::first);
    rob_the_first(race);
    CHECK(race.car(CarId::second).crashes == 0);
    CHECK(race.car(CarId::first).stall > KeepAwayMode::safe_turns(2));

    // The thief drives on through the robbed car, at full speed while it is safe.
    const int start = race.car(CarId::second).at.x;
    drive(race, 12, "", "R");
    CHECK(race.car(CarId::second).at.x == start + 12);
    CHECK(race.car(CarId::second).crashes == 0);
}

TEST_CASE("parts of a point carry over, and a leader stalls for longer") {
    Race level = with_flag();
    rob_the_first(level);
    Race leading = with_flag();
    drive(leading, 28, "R");
    CHECK(leading.car(CarId::first).score == 2);
    const auto cells = [&leading] {
        return std::get<KeepAwayMode>(leading.state().any_mode).cells_of(CarId::first);
    };
    const int before = cells();
    rob_the_first(leading);
    CHECK(leading.car(CarId::first).stall > level.car(CarId::first).stall);
    CHECK(cells() == before);
    CHECK(before > 0);
}

TEST_CASE("a crash drops the flag a few cells away") {
    Race race = with_flag();
    drive(race, 1, "R");
    drive(race, 6, "U");
    REQUIRE(race.car(CarId::first).crashes == 1);
    CHECK_FALSE(race.mode().carrier());
    CHECK(Range{2, 4}.contains(distance(sure(race.flag()), race.car(CarId::first).at)));
}

TEST_CASE("nobody turns hollow in Keep-away for gaining no ground") {
    Race race = with_flag();
    drive(race, 3 * Headway::patience, "");
    CHECK_FALSE(race.car(CarId::first).hollow);
    CHECK_FALSE(race.car(CarId::second).hollow);
}

TEST_CASE("a change of hands adds obstacles, up to a limit") {
    const RaceSetup setup{.mode = RaceMode::keepaway, .goal = 99};
    RaceSession session = computer_session(setup, {{Level::hard, Level::hard}});
    const int at_first = session.race().field().obstacles.size();
    int thefts = 0;
    session.run_to_end([&](const Race& race, const CarTurn& car_turn) {
        thefts += car_turn.has(CarEvent::stole_flag) ? 1 : 0;
        REQUIRE(race.field().obstacles.size() ==
                at_first + std::min(thefts, 10) * setup.map()->draft.obstacles_per_flag);
    });
    CHECK(thefts > 10);
}

TEST_CASE("ground that the carrier has just driven scores nothing") {
    Race race = with_flag();
    for (int rock = 0; rock < 40; ++rock) {
        drive(race, 1, rock % 2 == 0 ? "R" : "L");
        drive(race, 1, "");
    }
    CHECK(race.car(CarId::first).score == 0);
}

TEST_CASE("rocking, shuttling through a tunnel and circling a post lose to rival 5") {
    for (const Trick trick : all_of<Trick>()) {
        int races = 0;
        for (const SharedTrack& arena : shipped(Game::rally)) {
            if (const auto race = race_with_trick({.mode = RaceMode::keepaway, .track = arena},
                                                  trick, Level::five)) {
                ++races;
                CHECK(race->winner() == CarId::second);
            }
        }
        CHECK(races > 0);
    }
}

TEST_CASE("a held key does not win, where tunnels make a row endless") {
    for (const Rules rules : {Rules::modern, Rules::party}) {
        for (const Seed seed : {7U, 25U, 50U, 250U, 430U, 790U, 1144U, 1376U}) {
            const RaceSetup setup{.mode = RaceMode::keepaway,
                                  .rules = rules,
                                  .track = shipped(Game::rally).at(6),
                                  .goal = 21,
                                  .seed = seed};
            REQUIRE(setup.track->draft.name == "Metro");
            const Race race = aimless_race(setup, Aimless::one_key_held, Level::three);
            CHECK(race.winner() == CarId::second);
            CHECK(race.car(CarId::first).score <= 10);
        }
    }
}

TEST_CASE("a carrier that counts no cell for 300 turns loses the flag") {
    Race race = with_flag();
    drive(race, 298, "");
    CHECK(race.mode().carrier() == CarId::first);
    drive(race, 1, "");
    CHECK_FALSE(race.mode().carrier());
}

TEST_CASE("a flag that nobody gets to falls anew") {
    Race race{{.mode = RaceMode::keepaway}};
    const std::optional<Point> first = race.flag();
    drive(race, 299, "");
    CHECK(race.flag() == first);
    drive(race, 1, "");
    CHECK(race.flag() != first);
}

} // namespace rally86
