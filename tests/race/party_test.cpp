#include "race/race.hpp"
#include "race/state/crates.hpp"
#include "support/maps.hpp"
#include "track/checks/checks.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rally86 {

namespace {

// Each car finds a crate on its first move.
constexpr std::string_view strip = R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X  $? :                                                              X
X  Ж? :                                                              X
X XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX X
X                                                                    X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)";

/// A race in which `Ж` is so many moves down the road, and `$` has just drawn this item.
Race holding(Item wanted, int moves_behind, Assist assist = Assist::none) {
    const SharedTrack track = track_of(strip);
    for (Seed seed = 0; seed < 400; seed += 2) {
        Race race{{.game = Game::track,
                   .rules = Rules::party,
                   .track = track,
                   .seed = seed,
                   .assists = {{Assist::none, assist}}}};
        drive(race, moves_behind, "", "R");
        drive(race, 1, "R");
        if (race.car(CarId::first).kit.item == wanted) {
            return race;
        }
    }
    throw std::invalid_argument("no seed draws that item");
}

std::set<Item> items_for(int moves_behind) {
    std::set<Item> items;

    Random random{1};
    for (int draw = 0; draw < 500; ++draw) {
        items.insert(draw_item(moves_behind, every_item, random));
    }
    return items;
}

} // namespace

TEST_CASE("the leader draws oil or a shield, and a car far behind a rocket or a tow") {
    CHECK(items_for(0) == std::set{Item::oil, Item::shield});
    CHECK(items_for(5).contains(Item::boost));
    CHECK_FALSE(items_for(5).contains(Item::tow));
    CHECK(items_for(200) == std::set{Item::rocket, Item::tow});
}

TEST_CASE("under party rules the action key does nothing without an item") {
    Race race{{.game = Game::track, .rules = Rules::party, .track = track_of(oval)}};
    drive(race, 2, "UF");
    CHECK(race.car(CarId::first).at == Point{2, 4});
}

TEST_CASE("a car skids on oil whatever its keys, but not on its own") {
    Race race = holding(Item::oil, 0);
    drive(race, 6, "R");
    drive(race, 1, "RF");
    drive(race, 3, "L");
    CHECK(race.car(CarId::first).kit.skid_left == 0);

    drive(race, 6, "", "R");
    const Car& victim = race.car(CarId::second);
    REQUIRE(victim.kit.skid_left == Kit::skid_car_turns);
    drive(race, Kit::skid_car_turns, "", "L");
    CHECK(victim.at == Point{9 + Kit::skid_car_turns, 2});
    CHECK(race.state().slicks.empty());
}

TEST_CASE("a shield takes one crash") {
    Race race = holding(Item::shield, 0);
    drive(race, 1, "RF");
    drive(race, 1, "U");
    CHECK_FALSE(race.car(CarId::first).wrecked);
    drive(race, 1, "R");
    drive(race, 1, "U");
    CHECK(race.car(CarId::first).wrecked);
}

TEST_CASE("a rocket gives warning, and then wrecks the car ahead, for less time if it has help") {
    for (const auto& [assist, stall] :
         {std::pair{Assist::none, Rocket::stall}, {Assist::no_crashes, 3}}) {
        Race race = holding(Item::rocket, 20, assist);
        drive(race, 5, "F", "R");
        CHECK(race.state().rockets.size() == 1);
        while (!race.state().rockets.empty()) {
            drive(race, 1, "", "R");
        }
        CHECK(race.car(CarId::second).stall == stall);
        CHECK(race.car(CarId::second).crashes == 0);
    }
}

TEST_CASE("a car that has taken the lead keeps its rocket") {
    Race race = holding(Item::rocket, 20);
    drive(race, 30, "R");
    CHECK(race.play(input("F")).has(CarEvent::had_no_target));
    CHECK(race.car(CarId::first).kit.item == Item::rocket);
}

TEST_CASE("a tow drives at double speed whatever the keys, and the car cannot crash as it ends") {
    Race race = holding(Item::tow, 60);
    const int before = race.moves_left(CarId::first);
    drive(race, Kit::tow_car_turns + 3, "UF");
    CHECK(race.moves_left(CarId::first) == before - 2 * Kit::tow_car_turns);
    CHECK(race.car(CarId::first).crashes == 0);
}

TEST_CASE("the slipstream earns a boost") {
    Race race = holding(Item::shield, 0);
    drive(race, 4, "F", "R");
    drive(race, Kit::draft_for_boost, "R", "R");
    CHECK(race.car(CarId::first).kit.item == Item::boost);
}

TEST_CASE("every shipped circuit has rows of crates that its shortest lap passes") {
    for (const SharedTrack& track : shipped(Game::track)) {
        const CellSet& marked = track->layout.crates;
        const CellSet crates = marked.empty() ? crate_rows(*track) : marked;
        const auto passed = std::ranges::count_if(
            track->circuit->shortest_lap, [&](Point cell) { return crates.contains(cell); });
        CHECK_MESSAGE(passed >= 3, track->draft.name);
    }
}

TEST_CASE("under party rules the flag falls nearer to whoever is behind") {
    for (Seed seed = 0; seed < 50; ++seed) {
        const Race race{{.rules = Rules::party, .seed = seed, .head_start = {{10, 0}}}};
        const int leader = race.mode().to_flag()->moves_at(race.car(CarId::first).at);
        const int follower = race.mode().to_flag()->moves_at(race.car(CarId::second).at);
        CHECK(follower * 3 < leader * 2);
        CHECK(race.field().crates.size() == crates_in_an_arena);
    }
}

TEST_CASE("help shortens a stall or spares the crash, and takes the flag from the next cell") {
    for (const auto& [assist, stall] :
         {std::pair{Assist::short_stalls, 3}, {Assist::no_crashes, 0}}) {
        Race race{{.assists = {{assist}}}};
        drive(race, 1, "R");
        drive(race, 1, "D");
        CHECK(race.car(CarId::first).stall == stall);

        const Point flag = sure(race.flag());
        const Point& at = race.car(CarId::first).at;
        while (race.car(CarId::first).score == 0) {
            const Move move =
                sure(race.mode().to_flag()->move_nearer(race.field().terrain, at, flag));
            race.play(race.due() == CarId::first ? CarInput::towards(move.to - at) : CarInput{});
        }
        CHECK(distance(at, flag) == 1);
    }
}

} // namespace rally86
