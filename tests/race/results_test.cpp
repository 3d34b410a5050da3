#include "drivers/simulation.hpp"
#include "race/session/results.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A race in which the computer drives some cars, and the others never move.
Race race_among_parked_cars(const RaceSetup& setup, const PerCar<std::optional<Level>>& drivers) {
    RaceSession session{setup};
    for (const CarId car : session.race().cars()) {
        if (const auto level = drivers[car]) {
            set_driver(session, car, *level);
        } else {
            session.set_source(car, stand_still);
        }
    }
    session.run_to(5000);
    REQUIRE(session.race().over());
    return session.race();
}

} // namespace

TEST_CASE("level cars share a place, and the next place is skipped") {
    const RaceSetup setup{.goal = 9, .cars = 4, .head_start = {{3, 1, 8, 3}}};
    const Race race = race_among_parked_cars(setup, {{{{}, {}, Level::hard, {}}}});
    CHECK(places_text(results_of(race)) == "@ $=Ф Ж");
    CHECK(results_of(race).at(2) == CarResult{CarId::fourth, 2, 3, RaceEnding::cut_short});
    CHECK(results_of(race).at(3).place == 4);
    CHECK(places_text(results_of(race, {{false, false, true, false}})) == "(@) $=Ф Ж");
}

TEST_CASE("parked cars are level in every seat, on every map, and finish no circuit") {
    Random random{23};
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            const RaceSetup setup{.game = game,
                                  .rules = random.pick(std::array{Rules::modern, Rules::party}),
                                  .track = track,
                                  .goal = 1,
                                  .seed = static_cast<Seed>(random.within({1, 999})),
                                  .cars = random.within({3, 4})};
            PerCar<std::optional<Level>> drivers;
            drivers[item(all_cars, random.within({0, setup.cars - 1}))] = Level::hard;
            const RaceResults results = results_of(race_among_parked_cars(setup, drivers));
            CAPTURE(track->draft.name);
            CHECK(drivers[results.front().car]);
            for (const CarResult& parked : std::span{results}.subspan(1)) {
                CHECK(parked.place == 2);
                CHECK((parked.ending == RaceEnding::did_not_finish) == (game == Game::track));
            }
        }
    }
}

TEST_CASE("a car that was racing when the winner came in has not failed to finish") {
    const RaceSetup setup{.game = Game::track, .track = shipped(Game::track).front(), .goal = 2};
    const RaceResults results = results_of(simulate(setup, {{Level::easy, Level::hard}}));
    CHECK(results == RaceResults{{CarId::second, 1, 2, RaceEnding::finished},
                                 {CarId::first, 2, 1, RaceEnding::cut_short}});
}

} // namespace rally86
