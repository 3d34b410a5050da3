#include "drivers/driver.hpp"
#include "race/setup/default_arena.hpp"
#include "support/maps.hpp"
#include "track/checks/checks.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rally86 {

namespace {

Contenders one_car(Point at) {
    Contenders cars;
    cars.push_back({at});
    return cars;
}

void check_flag_and_cars_are_joined(const Race& race) {
    for (const CarId car : race.cars()) {
        REQUIRE(flood(race.field().terrain, race.car(car).at).contains(sure(race.flag())));
    }
}

} // namespace

TEST_CASE("the classic draws repeat after 1,903, and reach 581 open cells") {
    ClassicDraws draws{12398};
    std::vector<Point> cells(4000);
    std::ranges::generate(cells, [&] { return draws.next(); });
    CHECK(std::equal(cells.begin() + 100, cells.end() - 1903, cells.begin() + 2003));
    std::erase_if(cells, [](Point cell) {
        return !default_arena(ruleset_of(Rules::classic))->layout.terrain.open.contains(cell);
    });
    CHECK(std::set<Point>{cells.begin(), cells.end()}.size() == 581);
    CHECK(default_arena(ruleset_of(Rules::classic))->layout.terrain.open.size() == 1401);
    CHECK(ClassicDraws{0x18000}.next() == ClassicDraws{12398}.next());
}

TEST_CASE("a classic flag that nobody can reach is placed again") {
    const Contenders cars = one_car({1, 23});
    Field open_field{default_arena(ruleset_of(Rules::classic))->layout.terrain};
    Field walled = open_field;
    const Point flag = sure(ClassicPlacer{5}.after_flag(open_field, cars, 0));
    ClassicDraws draws{5};
    REQUIRE(flag == draws.next());

    walled.terrain.open = walled.terrain.open - (CellSet{flag}.grown() - CellSet{flag});
    CHECK(ClassicPlacer{5}.after_flag(walled, cars, 0) == draws.next());
}

TEST_CASE("a classic flag under a car is placed again") {
    const Field empty{default_arena(ruleset_of(Rules::classic))->layout.terrain};
    Field field = empty;
    ClassicDraws draws{5};
    const Contenders on_the_flag = one_car(draws.next());
    CHECK(ClassicPlacer{5}.set_up(field, on_the_flag, 0) == draws.next());
}

TEST_CASE("after 2,000 classic draws in vain, the first free cell is taken") {
    Field field{Terrain{CellSet{{70, 27}}.grown()}};
    CHECK(ClassicPlacer{5}.after_flag(field, one_car({69, 26}), 0) == Point{70, 26});
}

TEST_CASE("the first modern flag is within four moves of equally far from both cars") {
    for (Seed seed = 0; seed < 300; ++seed) {
        const Race race{{.seed = seed}};
        const Reach reach = Reach::to(race.field().terrain, CellSet{sure(race.flag())});
        REQUIRE(std::abs(reach.moves_at(race.car(CarId::first).at) -
                         reach.moves_at(race.car(CarId::second).at)) <= 4);
        REQUIRE(race.field().obstacles.size() == 21);
    }
}

TEST_CASE("the modern flag can always be reached, and nothing appears beside a car") {
    std::vector<SharedTrack> arenas = shipped(Game::rally);
    TrackDraft choked = draft_of(oval, Game::rally);
    choked.obstacles = obstacle_counts.most;
    choked.obstacles_per_flag = obstacles_per_flag_counts.most;
    arenas.push_back(check_track(choked).track);
    for (Seed seed = 0; seed < 3 * arenas.size(); ++seed) {
        Race race{{.track = arenas[seed % arenas.size()], .goal = 60, .seed = seed}};
        PerCar<std::optional<Driver>> drivers{{Driver{race, CarId::first, Level::normal},
                                               Driver{race, CarId::second, Level::normal}}};
        check_flag_and_cars_are_joined(race);
        while (!race.winner() && race.turns() < 20'000) {
            const CellSet before = race.field().obstacles;
            if (const CarTurn car_turn = race.play(drivers[race.due()]->drive(race));
                car_turn.has(CarEvent::scored)) {
                check_flag_and_cars_are_joined(race);
                const CellSet near = CellSet{item(race.rivals_of(car_turn.car), 0)}.grown().grown();
                REQUIRE(((race.field().obstacles - before) & near).empty());
            }
        }
        CHECK(race.winner());
    }
}

} // namespace rally86
