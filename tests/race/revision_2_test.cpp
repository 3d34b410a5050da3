#include "race/race.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

constexpr std::string_view yard = R"(
XXXXXXXXXXXXXXXXXXXXXXXX
X                    XXX
X$    +               XX
X                      X
X                      X
X                     ЖX
XXXXXXXXXXXXXXXXXXXXXXXX
)";

constexpr std::string_view lane = R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X  $Ж :                                                              X
X XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX X
X                                                                    X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)";

Race in_yard(Revision revision = latest_revision) {
    TrackDraft draft = draft_of(yard, Game::rally);
    draft.obstacles = draft.obstacles_per_flag = 0;
    return Race{{.revision = revision, .track = admit_track(draft, LapRule::full_circuit).track}};
}

Race in_lane(Revision revision = latest_revision) {
    return Race{{.game = Game::track, .revision = revision, .track = track_of(lane)}};
}

} // namespace

TEST_CASE("a slanting wall turns a car aside, for its next turn and its boost") {
    Race race = in_yard();
    const Car& car = race.car(CarId::first);
    drive(race, 1, "RUF");
    CHECK(car.at == Point{3, 1});
    CHECK(car.stall == 1);
    CHECK_FALSE(car.boost.active());
    drive(race, 6, "RU");
    CHECK(car.at == Point{6, 1});

    drive(race, 15, "R");
    REQUIRE(car.at == Point{20, 1});
    drive(race, 1, "R");
    CHECK(car.at == Point{21, 2});
    CHECK(car.crashes == 0);
    CHECK_FALSE(car.wrecked);
}

TEST_CASE("a flat wall or a lone obstacle wrecks a car, but a held key crashes only once") {
    for (const char* keys : {"U", "R"}) {
        Race race = in_yard();
        drive(race, 50, keys);
        CHECK(race.car(CarId::first).crashes == 1);
        CHECK_FALSE(race.car(CarId::first).wrecked);

        Race old = in_yard(Revision::first);
        drive(old, 50, keys);
        CHECK(old.car(CarId::first).crashes == 5);
    }
}

TEST_CASE("a parked car turns hollow, and is solid again once it gains ground alone") {
    Race race = in_lane();
    const Car& parked = race.car(CarId::second);
    drive(race, Headway::patience - 1, "");
    CHECK_FALSE(parked.hollow);
    drive(race, 1, "");
    CHECK(parked.hollow);

    drive(race, 2, "R");
    CHECK(race.car(CarId::first).at == parked.at + Point{1, 0});
    CHECK_FALSE(race.car(CarId::first).hollow);
    drive(race, 1, "", "R");
    CHECK(parked.hollow);
    drive(race, 1, "", "R");
    CHECK_FALSE(parked.hollow);
}

TEST_CASE("rocking to and fro does not keep a car solid") {
    Race race = in_lane();
    for (int turn = 0; turn <= Headway::patience; ++turn) {
        drive(race, 1, "", turn % 2 == 0 ? "R" : "L");
    }
    CHECK(race.car(CarId::second).hollow);
}

TEST_CASE("the slipstream recharges the follower's boost three times as fast") {
    Race race = in_lane();
    drive(race, 2, "", "R");
    drive(race, 8, "RF", "RF");
    const auto wait = [&](CarId id) { return race.car(id).boost.turns_until_ready(); };
    const int follower = wait(CarId::first);
    const int leader = wait(CarId::second);
    drive(race, 4, "R", "R");
    CHECK(race.car(CarId::first).drafting);
    CHECK(wait(CarId::first) == follower - 12);
    CHECK(wait(CarId::second) == leader - 4);
}

TEST_CASE("a car that trails on the same lap recharges sooner, but not in revision 1") {
    for (const auto& [revision, turns] : {std::pair{Revision::first, 50}, {Revision::second, 30}}) {
        Race race = in_lane(revision);
        drive(race, 6, "F", "R");
        CHECK(race.car(CarId::first).boost.turns_until_ready() + 1 == turns);
    }
}

} // namespace rally86
