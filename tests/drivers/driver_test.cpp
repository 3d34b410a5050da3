#include "drivers/simulation.hpp"
#include "race/session/medals.hpp"
#include "support/late_player.hpp"
#include "support/maps.hpp"
#include "track/checks/checks.hpp"
#include "track/generate/generator.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

constexpr std::string_view corridor = R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X  $Ж :                      X
X XXXXXXXXXXXXXXXXXXXXXXXXXX X
X XXXXXXXXXXXXXXXXXXXXXXXXXX X
X                            X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)";

// Both cars have to go into the dead end and out again, so they meet head-on.
constexpr std::string_view spur = R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X  $Ж :                      X
X XXXXXXXXXXXXXXXXXXXXXXXXXX X
X XXXXX1                     X
X XXXXXXXXXXXXXXXXXXXXXXXXXX X
X                            X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)";

// The one drawn finish cell is at the bottom of a niche.
constexpr std::string_view niche = R"(
XXXXXXXXXXXXXXXXXXXXXXXX
XXXXXXXX:XXXXXXXXXXXXXXX
XXXXXXXX:XXXXXXXXXXXXXXX
XXXXXXXX XXXXXXXXXXXXXXX
X         $            X
X         Ж            X
X  XXXXXXXXXXXXXXXXXX  X
X                      X
XXXXXXXXXXXXXXXXXXXXXXXX
)";

RaceSetup on(const SharedTrack& track, Rules rules = Rules::modern, Seed seed = 0) {
    return {.game = track->draft.game,
            .rules = rules,
            .track = track,
            .goal = track->draft.goal(),
            .seed = seed};
}

Totals run(RaceSetup setup, Level first, Level second, int matches) {
    Totals totals;
    for (; totals.matches < matches; ++setup.seed) {
        totals.add(simulate(setup, {{first, second}}));
    }
    return totals;
}

/// Drives the first car, with the second standing still, until it wins.
Race solo(const RaceSetup& setup, Level level, bool may_boost = true) {
    Race race{setup};
    Driver driver{race, CarId::first, level};
    while (!race.winner() && race.turns() < 50'000) {
        CarInput keys = race.due() == CarId::first ? driver.drive(race) : CarInput{};
        keys.action = keys.action && may_boost;
        race.play(keys);
    }
    return race;
}

RaceSetup alone(const SharedTrack& track, int laps) {
    RaceSetup setup = on(track);
    setup.cars = 1;
    setup.goal = laps;
    return setup;
}

} // namespace

TEST_CASE("each level beats the one below, and equals split evenly" * doctest::test_suite("bulk")) {
    for (const RaceSetup& setup : {RaceSetup{}, on(shipped(Game::track).front())}) {
        CHECK(run(setup, Level::hard, Level::normal, 400).wins[CarId::first] >= 340);
        CHECK(run(setup, Level::easy, Level::normal, 400).wins[CarId::second] >= 340);
        const Totals equals = run(setup, Level::normal, Level::normal, 400);
        CHECK(equals.wins[CarId::first] >= 160);
        CHECK(equals.wins[CarId::second] >= 160);
        CHECK(equals.crashes[CarId::first] > 0);
    }
}

TEST_CASE(
    "hard laps within 2% of the shortest lap, and faster with the boost; easy at about half") {
    std::vector<SharedTrack> tracks = shipped(Game::track);
    for (Seed seed = 0; seed < 20; ++seed) {
        tracks.push_back(generate_map(seed));
    }
    for (const SharedTrack& track : tracks) {
        CAPTURE(track->draft.name);
        const int shortest = 10 * sure(track->circuit).lap_length();
        const auto ten_laps = [&](Level level, bool boost) {
            return solo(alone(track, 11), level, boost).turns() -
                   solo(alone(track, 1), level, boost).turns();
        };
        CHECK(ten_laps(Level::hard, false) <= shortest * 102 / 100);
        CHECK(ten_laps(Level::hard, true) <= shortest * 93 / 100);
        CHECK(Range{shortest * 17 / 10, shortest * 25 / 10}.contains(ten_laps(Level::easy, true)));
        CHECK(solo(alone(track, 3), Level::hard, false).elapsed() <=
              medal_times(alone(track, 3))[Medal::gold]);
    }
}

TEST_CASE("each of the nine rivals is about a tenth faster than the last") {
    const auto turns_of = [](Level level) {
        int turns = 0;
        for (const SharedTrack& track : shipped(Game::track)) {
            turns += solo(alone(track, 10), level).turns();
        }
        return turns;
    };
    for (Level level = Level::one; level != Level::nine; level = stepped(level, 1)) {
        CAPTURE(name_of(level));
        CHECK(Range{106, 114}.contains(100 * turns_of(level) / turns_of(stepped(level, 1))));
    }
}

TEST_CASE("a twisting circuit slows a weak rival more than a plain one") {
    const auto pace_on = [](const SharedTrack& track) {
        return solo(alone(track, 50), Level::easy).turns() / track->circuit->lap_length();
    };
    const std::vector<SharedTrack> circuits = shipped(Game::track);
    const SharedTrack& plain = circuits.at(0);
    const SharedTrack& slalom = circuits.at(5);
    CHECK(100 * pace_on(slalom) > 105 * pace_on(plain));
}

TEST_CASE("a player who sees late and mistimes turns still beats the middle rival") {
    int wins = 0;
    for (const SharedTrack& track : shipped(Game::track)) {
        RaceSession session =
            computer_session(on(track, Rules::party), {{Level::five, Level::five}});
        session.set_source(CarId::first, LatePlayer{session.race(), CarId::first});
        play_out(session);
        wins += session.race().winner() == CarId::first ? 1 : 0;
    }
    CHECK(wins >= 14);
}

TEST_CASE("a time earns the best medal whose limit it meets") {
    constexpr EnumMap<Medal, Ticks> limits{{95, 105, 125, 160}};
    CHECK(medal_for(95, limits) == Medal::platinum);
    CHECK(medal_for(105, limits) == Medal::gold);
    CHECK(medal_for(106, limits) == Medal::silver);
    CHECK(medal_for(160, limits) == Medal::bronze);
    CHECK_FALSE(medal_for(161, limits));
}

TEST_CASE("every race is finished, and hard never crashes" * doctest::test_suite("bulk")) {
    std::vector<SharedTrack> tracks = shipped(Game::track, Rules::classic);
    std::ranges::copy(shipped(Game::rally, Rules::classic), std::back_inserter(tracks));
    tracks.insert(tracks.end(), {track_of(corridor), track_of(spur), track_of(niche),
                                 track_of(corridor, Game::rally), track_of(spur, Game::rally)});
    for (int index = 0; index < count_of(tracks); ++index) {
        for (const Rules rules : all_of<Rules>()) {

            for (const Level level : all_of<Level>()) {
                CAPTURE(index);
                const Totals totals = run(on(item(tracks, index), rules), Level::hard, level, 4);
                CHECK(totals.unfinished == 0);
                CHECK((totals.crashes[CarId::first] == 0 || rules == Rules::party)); // Oil can.
                CHECK(run(on(item(tracks, index), rules), Level::easy, level, 4).unfinished == 0);
            }
        }
    }
    CHECK(run({.rules = Rules::classic}, Level::normal, Level::easy, 50).unfinished == 0);
}

TEST_CASE("among features, four of any rival finish, and hard never crashes alone") {
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            if (!track->layout.terrain.features) {
                continue;
            }
            CAPTURE(track->draft.name);
            // In company it may: another car can cross its way while it slides.
            CHECK(solo(alone(track, 10), Level::hard).car(CarId::first).crashes == 0);
            for (const Level level : all_of<Level>()) {
                for (const Rules rules : {Rules::modern, Rules::party}) {
                    RaceSetup setup = on(track, rules, static_cast<Seed>(level));
                    setup.cars = 4;
                    setup.goal = 2;
                    CHECK(simulate(setup, {{level, level, level, level}}).over());
                }
            }
        }
    }
}

TEST_CASE("every race on 200 generated circuits is finished") {
    for (Seed seed = 0; seed < 200; ++seed) {
        const int turn = static_cast<int>(seed);
        const RaceSetup setup = on(generate_map(seed), cycle(Rules::modern, turn), seed);
        REQUIRE(
            simulate(setup, {{cycle(Level::easy, turn), cycle(Level::easy, turn / 3)}}).winner());
    }
}

TEST_CASE("a driver goes round a parked car") {
    // It is parked in the one gap on the inside, so the way round is the long one.
    const TrackDraft draft = oval_with({{{3, 6}, U' '},
                                        {{10, 8}, U'Ж'},
                                        {{10, 9}, U'X'},
                                        {{9, 10}, U' '},
                                        {{10, 10}, U' '},
                                        {{11, 10}, U' '}});
    for (const Level level : all_of<Level>()) {
        CHECK(solo(on(check_track(draft).track), level).winner() == CarId::first);
    }
}

TEST_CASE("under classic rules a driver scores one point for each real lap") {
    for (const SharedTrack& track : {track_of(oval), shipped(Game::track)[1]}) {
        for (const Level level : all_of<Level>()) {
            const Car car = solo(on(track, Rules::classic), level).car(CarId::first);
            CHECK(car.score == 5);
            CHECK(car.lap.laps + (sure(track->circuit).starts_behind ? 1 : 0) == 5);
        }
    }
}

TEST_CASE("easy and normal take a moment to see a flag, and do not jitter") {
    for (const Level level : {Level::easy, Level::normal}) {
        Race race{{.seed = 3, .cars = 1}};
        Driver driver{race, CarId::first, level};
        int moves = 0;
        int changes = 0;
        for (CarTurn last; !race.winner();) {
            const CarTurn next = race.play(driver.drive(race));
            REQUIRE_FALSE((last.has(CarEvent::scored) && count_of(next.path) > 0));
            moves += count_of(next.path);
            changes += count_of(next.path) > 0 && count_of(last.path) > 0 && next.step != last.step
                           ? 1
                           : 0;
            last = next;
        }
        CHECK(changes * 6 < moves);
    }
}

} // namespace rally86
