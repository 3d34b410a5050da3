#include "race/session/replay.hpp"
#include "race/setup/default_arena.hpp"
#include "support/maps.hpp"
#include "track/checks/checks.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A long straight on which the first car can drive right, and the second left.
Race straight(Rules rules = Rules::modern, PerCar<int> head_start = {}) {
    TrackDraft draft = default_arena(ruleset_of(Rules::modern))->draft;
    draft.obstacles = 0;
    return Race{{.rules = rules, .track = check_track(draft).track, .head_start = head_start}};
}

int x_of(const Race& race) {
    return race.car(CarId::first).at.x;
}

/// The turns for which the first car must wait until its boost fires again.
int wait_for_boost(const Race& race) {
    for (int turns = 0;; ++turns) {
        Race tried = race;
        drive(tried, turns, "");
        if (tried.play(input("F")).has(CarEvent::boosted)) {
            return turns;
        }
    }
}

} // namespace

TEST_CASE("the boost makes two moves on each of six car turns") {
    Race race = straight();
    drive(race, 1, "RF");
    CHECK(x_of(race) == 3);
    drive(race, 6, "R");
    CHECK(x_of(race) == 14);
}

TEST_CASE("the boost runs down while the car stands") {
    Race race = straight();
    drive(race, 5, "F");
    drive(race, 2, "R");
    CHECK(x_of(race) == 4);
}

TEST_CASE("the boost is ready 50 turns after it ends, or 30 for a car that is behind") {
    for (const auto& [lead, turns] : {std::pair{0, 50}, std::pair{1, 30}}) {
        Race race = straight(Rules::modern, {{0, lead}});
        drive(race, 1, "F");
        drive(race, 5, "");
        CHECK(wait_for_boost(race) + 1 == turns);
    }
}

TEST_CASE("a held action key does not fire the boost again") {
    Race race = straight();
    drive(race, 70, "F");
    drive(race, 1, "RF");
    CHECK(x_of(race) == 2);
}

TEST_CASE("a crash cancels the second move and ends the boost") {
    Race race = straight();
    drive(race, 1, "R");
    drive(race, 1, "LF");
    CHECK(x_of(race) == 1);
    CHECK(race.car(CarId::first).stall == 9);
    CHECK(wait_for_boost(race) + 1 == 50);
}

TEST_CASE("a car turn lists its path, and its events in order") {
    Race race = straight();
    drive(race, 1, "R");
    const CarTurn car_turn = race.play(input("LF"));
    CHECK(std::ranges::equal(car_turn.path, std::array{Hop{{2, 26}, {1, 26}}}));
    CHECK(std::ranges::equal(car_turn.events,
                             std::array<RaceEvent, 2>{CarEvent::boosted, CarEvent::crashed}));
}

TEST_CASE("a stalled car cannot fire the boost, and keeps it") {
    Race race = straight();
    drive(race, 1, "R");
    drive(race, 2, "L");
    drive(race, 9, "F");
    CHECK(race.car(CarId::first).boost.ready());
    CHECK(race.car(CarId::first).wrecked);
    drive(race, 1, "RF");
    CHECK(x_of(race) == 2);
    CHECK_FALSE(race.car(CarId::first).wrecked);
}

TEST_CASE("a win cancels the boost's second move") {
    Race race{{.game = Game::track, .track = track_of(oval), .goal = 1, .cars = 1}};
    for (const auto& [turns, keys] :
         {std::pair{4, "U"}, {18, "R"}, {6, "D"}, {18, "L"}, {2, "U"}, {1, "UF"}}) {
        drive(race, turns, keys);
    }
    CHECK(race.winner() == CarId::first);
    CHECK(race.car(CarId::first).at == Point{2, 5});
}

TEST_CASE("under classic rules the action key does nothing, and $ always moves first") {
    Race race = straight(Rules::classic);
    drive(race, 2, "RF");
    CHECK(x_of(race) == 3);
    CHECK(Race{{.rules = Rules::classic, .seed = 1}}.due() == CarId::first);
    CHECK(Race{{.seed = 1}}.due() == CarId::second);
}

TEST_CASE("a lone car has no rival to hit, and takes a whole turn for each move") {
    Race race{{.game = Game::track, .track = track_of(oval), .seed = 1, .cars = 1}};
    drive(race, 2, "R");
    CHECK(race.car(CarId::first).at == Point{4, 6});
    CHECK(race.elapsed() == 24);
}

TEST_CASE("the standings go by points, and then by the way left to the line") {
    Race race{{.game = Game::track, .track = track_of(oval)}};
    drive(race, 3, "", "U");
    CHECK(race.standings() == std::vector{CarId::second, CarId::first});
    CHECK(race.progress(CarId::second) > race.progress(CarId::first));

    Race led{{.game = Game::track, .track = track_of(oval), .head_start = {{1, 0}}}};
    drive(led, 3, "", "U");
    CHECK(led.standings() == std::vector{CarId::first, CarId::second});
}

TEST_CASE("a car on a classic finish cell can be driven through") {
    Race race{{.game = Game::track, .rules = Rules::classic, .track = track_of(oval)}};
    drive(race, 1, "U", "LU");
    CHECK(race.car(CarId::first).at == race.car(CarId::second).at);
    CHECK(race.car(CarId::second).score == 1);
}

} // namespace rally86
