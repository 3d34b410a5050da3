#include "drivers/simulation.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "support/learner.hpp"
#include "support/maps.hpp"
#include "support/session.hpp"

#include <nlohmann/json.hpp>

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

TEST_CASE("a cup has its number of races, of its kinds in turn and on new maps, then begins anew") {
    Session session;
    Context& context = session.context();
    const RaceKind knockout{Game::track, RaceMode::knockout};
    for (const CupPlan& plan : {CupPlan{}, CupPlan{9}, CupPlan::of(3, {knockout}),
                                CupPlan::of(7, {knockout, {Game::rally}})}) {
        Series cup{Event::cup,
                   std::make_shared<Cup>(Event::cup, plan, Rules::modern),
                   {.setup = {.goal = 11, .head_start = {{0, 8}}}}};
        std::map<RaceKind, int> times;
        for (int race = 0; race < plan.races; ++race) {
            CHECK_FALSE(cup.is_over());
            cup = cup.next(context);
            const RaceSetup& setup = cup.match().setup;
            CHECK_FALSE(plan.left_out.contains(setup.kind()));
            CHECK(++times[setup.kind()] == 1 + race / count_of(plan.kinds_under(Rules::modern)));
            CHECK(std::ranges::count(cup.legs(), cup.match().map, &Leg::map) == 0);
            CHECK(setup.goal == mode_of(setup.kind()).goal_in_a_cup);
            CHECK(setup.head_start[CarId::second] == 8 * setup.goal / 11);
            cup.add_result(in_places({1, 2}), "Map");
        }
        CHECK(cup.is_over());
        CHECK(cup.standing_of(CarId::first).points == 10 * plan.races);
        CHECK(cup.next(context).legs().empty());
    }
}

TEST_CASE("under classic rules a cup has only the races of 1988") {
    CHECK(CupPlan{}.kinds_under(Rules::classic) ==
          std::vector<RaceKind>{{Game::rally}, {Game::track}});
    CHECK(CupPlan::of(3, {{Game::track, RaceMode::knockout}}).kinds_under(Rules::classic) ==
          std::vector<RaceKind>{{Game::track}});
}

TEST_CASE("a cup of the second release goes on as the shortest of five or more with a race left") {
    const std::vector lengths{5, 5, 5, 5, 7, 7, 9, 9};
    for (int run = 1; run <= count_of(lengths); ++run) {
        Session session;
        Json races;
        for (int race = 0; race < run; ++race) {
            races.push_back(
                {{"game", race % 2 == 0 ? "rally" : "track"},
                 {"title", "Map"},
                 {"scores", {0, 0, 0, 0}},
                 {"standings",
                  {1 + race % 4, 1 + (race + 1) % 4, 1 + (race + 2) % 4, 1 + (race + 3) % 4}}});
        }
        const Json cup{{"drivers", {"seat first", "seat second", "rival 3", "rival 5"}},
                       {"races", races},
                       {"choices", {{"third", {{"player", "3"}}}, {"fourth", {{"player", "5"}}}}}};
        session.sandbox().write("data/rally86/saves/series.json",
                                Json{{"series", {{"cup", cup}}}}.dump());
        const FittingSave saved =
            sure(unfinished_series(Event::cup, nullptr, Venue::home, session.context()).fitting);
        CHECK(saved.choices.cup.races == item(lengths, run - 1));

        session.open("cup");
        session.choose(fmt::format("Continue: race {}", run + 1));
        CHECK_SHOWS(session, fmt::format("Race {}: {}", run + 1, run % 2 == 0 ? "Rally" : "Track"));
        const std::vector first_points{10, 11, 14, 20, 30, 31, 34, 40};
        CHECK_SHOWS(session, fmt::format("Player 1 {}", item(first_points, run - 1)));
        session.restart();
        CHECK(sure(unfinished_series(Event::cup, nullptr, Venue::home, session.context()).fitting)
                  .choices.cup == saved.choices.cup);
    }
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
