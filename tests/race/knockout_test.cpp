#include "race/session/replaying.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A clockwise ring with a long first straight, and a gate on the second.
constexpr std::string_view long_ring = R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X     $:                                                             X
X     Ж:                                                             X
X     @:                                                             X
X     Ф:                                                             X
X    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX    X
X                                 1                                  X
X                                 1                                  X
X                                 1                                  X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)";

RaceSetup knockout_on_ring(int cars = 2, Rules rules = Rules::modern) {
    TrackDraft draft = draft_of(long_ring);
    draft.direction = Direction::clockwise;
    return {.game = Game::track,
            .mode = RaceMode::knockout,
            .rules = rules,
            .track = admit_track(draft, LapRule::full_circuit).track,
            .goal = 5,
            .cars = cars};
}

const KnockoutMode& rounds_of(const Race& race) {
    return std::get<KnockoutMode>(race.state().any_mode);
}

/// Plays idle turns until the cars may drive again, and returns how many it took.
int wait_for_round(Race& race) {
    const int from = race.turns();
    while (race.car(CarId::first).held) {
        drive(race, 1, "");
    }
    return race.turns() - from;
}

} // namespace

TEST_CASE("a car that is 20 moves behind after a whole turn is out, and the last one left scores") {
    Race race{knockout_on_ring()};
    drive(race, 19, "R");
    CHECK_FALSE(rounds_of(race).is_out(CarId::second));
    CHECK(rounds_of(race).gap_of(race, CarId::second) == 19);
    drive(race, 1, "R");
    CHECK(rounds_of(race).is_out(CarId::second));
    CHECK(wait_for_round(race) <= 20);
    CHECK(race.car(CarId::first).score == 1);
    CHECK(race.car(CarId::second).score == 0);
}

TEST_CASE("the next round starts where the last ended, with the leader on points farthest back") {
    Race race{knockout_on_ring()};
    drive(race, 20, "R");
    const Point end = race.car(CarId::first).at;
    wait_for_round(race);
    CHECK(distance(race.car(CarId::second).at, end) <= 1);
    CHECK(rounds_of(race).gap_of(race, CarId::first) == 4);
    CHECK(rounds_of(race).limit() == KnockoutMode::widest_limit);
}

TEST_CASE("a car that starts a round past a gate has that gate granted") {
    RaceSetup setup = knockout_on_ring();
    setup.goal = 12;
    RaceSession session{setup};
    set_driver(session, CarId::first, Level::hard);
    session.set_source(CarId::second, stand_still);
    int rounds_past_the_gate = 0;
    session.run_to_end([&](const Race& race, const CarTurn& car_turn) {
        if (car_turn.has(CarEvent::lined_up)) {
            const Car& parked = race.car(CarId::second);
            const bool is_past = parked.at.x < (parked.at.y > 5 ? 34 : 7);
            rounds_past_the_gate += is_past ? 1 : 0;
            CHECK(parked.lap.touched == (is_past ? 1 : 0));
        }
    });
    CHECK(rounds_past_the_gate > 0);
}

TEST_CASE("the limit closes in, and level cars stay in together") {
    Race race{knockout_on_ring()};
    drive(race, 30, "R", "R");
    CHECK(rounds_of(race).limit() == 20);
    drive(race, 110, "");
    CHECK(rounds_of(race).limit() == 1);
    CHECK(rounds_of(race).phase() == KnockoutMode::Phase::racing);
    drive(race, 2, "", "R");
    CHECK(race.car(CarId::second).score == 1);
}

TEST_CASE("the limit hurries once a car is out, so that its driver waits under six seconds") {
    RaceSession session{knockout_on_ring(3)};
    const auto until = [](int turns) {
        return [turns](const Race& race) { return input(race.turns() < turns ? "R" : ""); };
    };
    session.set_source(CarId::first, until(30));
    session.set_source(CarId::second, until(29));
    session.set_source(CarId::third, stand_still);
    session.run_to(20);
    REQUIRE(rounds_of(session.race()).is_out(CarId::third));
    session.run_while([](const Race& race) { return race.car(CarId::third).held; });
    CHECK((session.race().turns() - 20) * turn_ticks(default_speed) <= 6 * ticks_per_second);
}

TEST_CASE("three rounds in which nobody drives end the race level, with no winner") {
    for (const int cars : {2, 4}) {
        RaceSession session{knockout_on_ring(cars)};
        session.record({});
        for (const CarId id : session.race().cars()) {
            session.set_source(id, stand_still);
        }
        session.run_to(1000);
        REQUIRE(session.race().over());
        CHECK_FALSE(session.race().winner());
        for (const CarResult& result : results_of(session.race())) {
            CHECK(std::pair{result.place, result.score} == std::pair{1, 0});
        }
        CHECK(trace_of(session.recording()).ends_with("winner none\n"));
    }
}

TEST_CASE("a parked car does not win a round because it started ahead, or its rival reversed") {
    Race race{knockout_on_ring()};
    drive(race, 20, "R");
    wait_for_round(race);
    drive(race, 20, "L");
    REQUIRE(rounds_of(race).gap_of(race, CarId::first) > KnockoutMode::widest_limit);
    drive(race, 150, "");
    CHECK(race.car(CarId::second).score == 0);
}

TEST_CASE(
    "one crash or one rocket early in a round is not the end, even from the back of the grid") {
    RaceSetup setup = knockout_on_ring(2, Rules::party);
    setup.head_start = {{3, 0}};
    Race race{setup};
    drive(race, 20, "R");
    wait_for_round(race);
    const int setback = rounds_of(race).gap_of(race, CarId::first);
    CHECK(setback == 10);
    CHECK(setback + crash_stall < rounds_of(race).limit());
    CHECK(setback + race.mode().item_times().rocket_stall < rounds_of(race).limit());
}

TEST_CASE("the odds of an item go by how near the limit a car is") {
    Race race{knockout_on_ring(2, Rules::party)};
    drive(race, 10, "R", "R");
    drive(race, 2, "R");
    CHECK(race.mode().moves_behind(race, CarId::second) == 2);
    drive(race, 110, "");
    CHECK(rounds_of(race).limit() == 4);
    CHECK(race.mode().moves_behind(race, CarId::second) == far_behind / 2);
    CHECK(race.mode().moves_behind(race, CarId::first) == 0);
}

TEST_CASE("the gap between two cars does not jump as they cross the line") {
    for (const SharedTrack& track : shipped(Game::track)) {
        CAPTURE(track->draft.name);
        const LapPositions positions{*track->circuit};
        RaceSession session = computer_session(
            {.game = Game::track, .track = track, .goal = 3, .cars = 1}, {{Level::hard}});
        std::optional<int> last;
        session.run_to_end([&](const Race& race, const CarTurn& car_turn) {
            const Car& car = race.car(CarId::first);
            const int position = positions.position_of(car.at, car.lap);
            if (car_turn.lap_news() == LapEvent::completed) {
                CHECK(Range{0, 3}.contains(position - sure(last)));
            }
            last = position;
        });
    }
}

} // namespace rally86
