#include "drivers/simulation.hpp"
#include "games/racing/series/series.hpp"
#include "support/learner.hpp"
#include "support/maps.hpp"
#include "support/session.hpp"

namespace rally86 {

namespace {

/// Adds the result of the current race, which this car wins from one point short of the goal.
void let_win(Series& series, CarId car) {
    RaceSetup setup = series.match().setup;
    setup.goal = 5;
    setup.head_start = {};
    setup.head_start[car] = setup.goal - 1;
    series.add_result(results_of(simulate(setup, {{Level::hard, Level::hard}})), "Map");
    REQUIRE(series.legs().back().finishes.front().result.car == car);
}

} // namespace

TEST_CASE("rematches count wins for ever, and take turns at the first move") {
    Session session;
    Series series{Match{.setup = {.speed = 7}}};
    for (int wins = 1; wins <= 4; ++wins) {
        const CarId was_first = Race{series.match().setup}.due();
        let_win(series, CarId::second);
        series = series.next(session.context());
        CHECK(Race{series.match().setup}.due() != was_first);
        CHECK(series.match().setup.speed == 7);
        CHECK(series.standing_of(CarId::second).wins == wins);
        CHECK(series.standing_of(CarId::first).wins == 0);
        CHECK_FALSE(series.is_over());
    }
}

TEST_CASE("a cup alternates the games on new maps until a car has three wins, then begins anew") {
    Session session;
    Series cup = series_for(nullptr, {.setup = {.goal = 11, .head_start = {{0, 8}}}});

    std::vector<Game> games;
    for (const CarId winner :
         {CarId::first, CarId::second, CarId::second, CarId::first, CarId::first}) {
        CHECK_FALSE(cup.is_over());
        cup = cup.next(session.context());
        const Match& match = cup.match();
        games.push_back(match.setup.game);
        CHECK(std::ranges::count(cup.legs(), match.map, &Leg::map) == 0);
        CHECK(match.setup.head_start[CarId::second] == (match.setup.game == Game::rally ? 8 : 2));
        let_win(cup, winner);
    }
    CHECK(games == std::vector{Game::rally, Game::track, Game::rally, Game::track, Game::rally});
    CHECK(cup.is_over());
    CHECK(cup.standing_of(CarId::first).place == 1);
    CHECK(cup.next(session.context()).legs().empty());
}

TEST_CASE("starting a cup's race again keeps its map and the standings") {
    Session session;
    Series cup = series_for(nullptr, {}).next(session.context());
    let_win(cup, CarId::first);
    cup = cup.next(session.context());
    const Series again = cup.restarted(session.context());
    CHECK(again.match().map == cup.match().map);
    CHECK(again.match().setup.seed != cup.match().setup.seed);
    CHECK(again.standing_of(CarId::first).wins == 1);
    CHECK(again.progress().restarts == 1);
}

} // namespace rally86
