#include "drivers/simulation.hpp"
#include "files/formats/replay_file.hpp"
#include "race/session/replaying.hpp"
#include "race/session/results.hpp"
#include "support/aimless_players.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

struct Moment {
    Race race;
    CarTurn car_turn;
};

/// Each car turn of a replay that showed a fault of revision 2, with its keys under a revision.
std::vector<Moment> moments_of(const std::string& name, Revision revision) {
    Replay replay =
        load_replay(in_checkout("tests/data/second-release/races/" + name + ".replay.json"));
    replay.setup.revision = revision;
    std::vector<Moment> moments;
    session_of(std::make_shared<const Replay>(replay))
        .run_to_end([&](const Race& race, const CarTurn& car_turn) {
            moments.push_back({race, car_turn});
        });
    return moments;
}

bool has_tow(const std::vector<Moment>& moments) {
    return std::ranges::any_of(
        moments, [](const Moment& moment) { return moment.car_turn.has(CarEvent::called_tow); });
}

/// A race on the oval whose first two cars are driven well, and whose third has these keys.
Race race_with_third(const InputSource& keys) {
    RaceSession session =
        computer_session({.game = Game::track, .track = track_of(oval), .goal = 3, .cars = 3},
                         {{Level::hard, Level::hard, Level::hard}});
    session.set_source(CarId::third, keys);
    session.run_to(2000);
    REQUIRE(session.race().over());
    return session.race();
}

/// The keys of a driver who makes one move in so many turns.
InputSource crawling(int turns_for_a_move) {
    return [turns_for_a_move](const Race& race) {
        const Car& car = race.car(race.due());
        const auto move = move_ahead(race.track().circuit.value(), car.at, car.lap);
        const bool moves = race.turns() % turns_for_a_move == 0 && move;
        return moves ? CarInput::towards(move->to - car.at) : CarInput{};
    };
}

int turns_after_win(const Race& race) {
    return (race.elapsed() - sure(race.finish_time(sure(race.winner())))) /
           turn_ticks(race.setup().speed);
}

} // namespace

TEST_CASE("a tow crosses ice at two cells a turn") {
    const auto longest_move = [](const std::vector<Moment>& moments) {
        REQUIRE(has_tow(moments));
        int longest = 0;
        for (const Moment& moment : moments) {
            longest = std::max(longest, count_of(moment.car_turn.path));
        }
        return longest;
    };
    CHECK(longest_move(moments_of("tow-ice", Revision::second)) >= 26);
    CHECK(longest_move(moments_of("tow-ice", Revision::third)) == 2);
}

TEST_CASE("a tow after a missed checkpoint takes the quicker way, even if that voids the lap") {
    const std::vector<Moment> towed = moments_of("tow-backwards", Revision::third);
    REQUIRE(has_tow(towed));
    for (const auto& [race, car_turn] : towed) {
        if (race.car(car_turn.car).kit.tow_left > 0 && !car_turn.path.empty()) {
            const Hop hop = car_turn.path.back();
            const Point from_middle = hop.to - Point{20, 8};
            // The circuit runs clockwise.
            CHECK(from_middle.x * hop.step().y - from_middle.y * hop.step().x >= 0);
        }
    }
}

TEST_CASE("a car that grazes onto ice slides") {
    const auto slides = [](Revision revision) {
        const std::vector<Moment> moments = moments_of("graze-ice", revision);
        const auto graze = std::ranges::find_if(
            moments, [](const Moment& moment) { return moment.car_turn.has(CarEvent::grazed); });
        REQUIRE(graze != moments.end());
        return moments.back().race.car(CarId::first).at.x > graze->race.car(CarId::first).at.x;
    };
    CHECK_FALSE(slides(Revision::second));
    CHECK(slides(Revision::third));
}

TEST_CASE(
    "after the win, a car that still gains ground gets up to 200 turns, and a parked one 50") {
    const Race slow = race_with_third(crawling(2));
    CHECK(slow.finish_time(CarId::third));
    CHECK(turns_after_win(slow) > LapMode::run_out_turns);

    const Race slower = race_with_third(crawling(10));
    CHECK(turns_after_win(slower) == LapMode::longest_run_out);
    CHECK(results_of(slower).back().ending == RaceEnding::cut_short);

    const InputSource rocking = [](const Race& race) {
        return input(race.turns() % 2 == 0 ? "U" : "D");
    };
    for (const InputSource& keys : {InputSource{stand_still}, rocking}) {
        const Race race = race_with_third(keys);
        CHECK(turns_after_win(race) == LapMode::run_out_turns);
        CHECK(results_of(race).back().ending == RaceEnding::did_not_finish);
    }
}

TEST_CASE(
    "a rival that starts behind parked cars waits for them, and does not drive a lap backwards") {
    const SharedTrack narrow = track_of(R"(
XXXXXXXXXXXXXXXXX
X  $ :          X
X  & :          X
X  XXXXXXXXXXX  X
X  XXXXXXXXXXX  X
X               X
X               X
XXXXXXXXXXXXXXXXX
)");
    for (Seed seed = 0; seed < 20; ++seed) {
        RaceSession session{
            {.game = Game::track, .track = narrow, .goal = 1, .seed = seed, .cars = 3}};
        session.set_source(CarId::first, stand_still);
        session.set_source(CarId::second, stand_still);
        set_driver(session, CarId::third, Level::hard);
        session.run_to(Headway::patience + 2 * narrow->circuit->lap_length());
        CHECK(session.race().winner() == CarId::third);
    }
}

TEST_CASE("no way of not driving to the flag wins party Rally, even against a weak rival") {
    std::vector<SharedTrack> arenas = shipped(Game::rally);
    arenas.emplace_back();
    for (const Aimless way : all_of<Aimless>()) {
        CAPTURE(name_of(way));
        int flags = 0;
        Seed seed = 0;
        for (const SharedTrack& arena : arenas) {
            const Race race =
                aimless_race({.rules = Rules::party, .track = arena, .goal = 11, .seed = ++seed},
                             way, Level::three);
            CHECK(race.winner() == CarId::second);
            flags += race.car(CarId::first).score;
        }
        CHECK(flags <= count_of(arenas) * (steers_to_near_flags(way) ? 3 : 1));
    }
}

} // namespace rally86
