#include "drivers/simulation.hpp"
#include "race/session/medals.hpp"
#include "support/maps.hpp"
#include "support/odd_maps.hpp"
#include "track/checks/checks.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A race of two on rows that need pass no check, with the flag out of the way.
Race race_on(std::string_view rows) {
    TrackDraft draft = draft_of(rows, Game::rally);
    draft.obstacles = draft.obstacles_per_flag = 0;
    return Race{{.track = admit_track(draft, LapRule::full_circuit).track, .goal = 99}};
}

/// The column of `$` after each turn in which it holds some keys.
std::vector<int> columns(Race& race, std::initializer_list<std::string_view> keys) {
    std::vector<int> found;
    for (const std::string_view held : keys) {
        drive(race, 1, held);
        found.push_back(race.car(CarId::first).at.x);
    }
    return found;
}

std::vector<int> columns(std::string_view rows, std::initializer_list<std::string_view> keys) {
    Race race = race_on(rows);
    return columns(race, keys);
}

int crashes(const Race& race) {
    return race.car(CarId::first).crashes;
}

} // namespace

TEST_CASE("mud costs the next car turn, and the boost") {
    CHECK(columns("$~~     Ж", {"R", "R", "R", "R", "R", "R"}) == std::vector{1, 1, 2, 2, 3, 4});
    CHECK(columns("$  ~     Ж", {"RF", "R", "R", "R", "R"}) == std::vector{2, 3, 3, 4, 5});
}

TEST_CASE("ice carries a car a cell each car turn, whatever its keys") {
    CHECK(columns("$___    Ж", {"R", "L", "", "U", "", "L"}) == std::vector{1, 2, 3, 4, 4, 3});
    CHECK(columns("$___       Ж", {"RF", "R", "R", "R", "R"}) == std::vector{1, 2, 3, 4, 6});
}

TEST_CASE("a wall stops a slide, and the car can then drive off") {
    Race race = race_on("Ж $__X");
    CHECK(columns(race, {"R", "", ""}) == std::vector{3, 4, 4});
    CHECK(crashes(race) == 1);
    drive(race, crash_stall, "");
    CHECK(columns(race, {"", "L", "", ""}) == std::vector{4, 3, 2, 2});
}

TEST_CASE("a dash pad carries a car three cells farther, onto whatever lies there") {
    CHECK(columns("$!       Ж", {"R", "R"}) == std::vector{4, 5});
    CHECK(columns("$! !       Ж", {"R"}) == std::vector{6});
    CHECK(columns("$! ~     Ж", {"R", "R", "R"}) == std::vector{3, 3, 4});
    CHECK(columns("$!=XXXX   Ж", {"R"}) == std::vector{7});
}

TEST_CASE("a dash into a wall grazes or crashes, even from standing") {
    Race square = race_on("Ж$! X");
    CHECK(columns(square, {"R"}) == std::vector{3});
    CHECK(crashes(square) == 1);
    Race slanting = race_on("Ж$! X \nXXXX  ");
    drive(slanting, 1, "R");
    CHECK(slanting.car(CarId::first).at == Point{4, 1});
    CHECK(slanting.car(CarId::first).stall == 1);
    CHECK(crashes(slanting) == 0);
}

TEST_CASE("a ramp flies over anything, and crashes a car that has nowhere to land") {
    CHECK(columns("$=XЖ~<   ", {"R", "R"}) == std::vector{6, 7});
    CHECK(columns("$=XXXX=XXXX Ж", {"R"}) == std::vector{11});
    for (const std::string_view rows : {"$=    XЖ", "$=    Ж ", "$=    < Ж", "$= Ж"}) {
        Race race = race_on(rows);
        CHECK(columns(race, {"R"}) == std::vector{1});
        CHECK(crashes(race) == 1);
    }
}

TEST_CASE("a one-way cell is solid to a move with any part against its arrow") {
    for (const Point arrow : straight_steps) {
        for (const Point step : all_steps) {
            TrackDraft draft = draft_of("    Ж\n $   \n     ", Game::rally);
            item(item(draft.rows, 1 + step.y), 1 + step.x) = one_way_sign(arrow);
            draft.obstacles = 0;
            const Race race{{.track = admit_track(draft, LapRule::full_circuit).track}};
            CHECK(race.can_step(CarId::first, step) == (dot(step, arrow) >= 0));
        }
    }
}

TEST_CASE("a tunnel leads to the matching cell, and moving along a mouth does nothing") {
    Race race = race_on("XA X    X\n$A X AA X\nXXXX   ЖX");
    const auto after = [&](std::string_view keys) {
        drive(race, 1, keys);
        return race.car(CarId::first).at;
    };
    CHECK(after("R") == Point{6, 1});
    CHECK(after("L") == Point{5, 1});
    CHECK(after("U") == Point{5, 0});
    CHECK(after("D") == Point{1, 0});
}

TEST_CASE("a tunnel ends a dash, and a car on its far mouth blocks it") {
    CHECK(columns("A$!A Ж", {"R"}) == std::vector{0});
    Race race = race_on("$ AX AЖ\nXXXXXXX");
    drive(race, 1, "R", "L");
    drive(race, 1, "R", "");
    CHECK(race.car(CarId::second).at == Point{2, 0});
    CHECK(race.car(CarId::first).at == Point{1, 0});
}

TEST_CASE("flags fall on the spots that an arena marks, and obstacles never do") {
    const SharedTrack arena = track_of(R"(
XXXXXXXXXXXXXXXXXXXXXXXX
XF         F          FX
X                      X
X         ~~~~         X
X                      X
X$         F          ЖX
XXXXXXXXXXXXXXXXXXXXXXXX
)",
                                       Game::rally);
    RaceSession session =
        computer_session({.track = arena, .seed = 3}, {{Level::hard, Level::hard}});
    play_out(session, [&](const Race& race, const CarTurn& /*car_turn*/) {
        REQUIRE(arena->layout.flag_spots.contains(sure(race.flag())));
        REQUIRE((race.field().obstacles & arena->layout.flag_spots).empty());
    });
    CHECK(session.race().over());
}

TEST_CASE("the length of a lap is in turns, and medals follow it") {
    const auto across_the_top = [](char32_t mark) {
        return check_track(oval_with({{{11, 1}, mark}, {{11, 2}, mark}})).track;
    };
    const auto turns = [&](char32_t mark) {
        return sure(across_the_top(mark)->circuit).lap_length();
    };
    CHECK(turns(U' ') == 38);
    CHECK(turns(U'~') == 39);
    CHECK(turns(U'_') == 38);
    CHECK(turns(U'>') == 38);
    CHECK(turns(U'!') == 35);
    CHECK(turns(U'=') == 33);
    const auto gold = [&](char32_t mark) {
        return medal_times(
            {.game = Game::track, .track = across_the_top(mark), .goal = 3})[Medal::gold];
    };
    CHECK(gold(U'=') < gold(U' '));
    CHECK(gold(U'~') > gold(U' '));
}

TEST_CASE("a flight over the line counts both ways, and one over a checkpoint does not touch it") {
    const auto track = admit_track(oval_with({{{1, 7}, U'='}, {{2, 3}, U'='}, {{1, 4}, U'1'}}),
                                   LapRule::full_circuit)
                           .track;
    const Course course = sure(track->circuit).course;
    LapProgress progress{.count = -1};
    CHECK(progress.advance(course, sure(course.terrain.move({1, 8}, {0, -1}))) == LapEvent::begun);
    CHECK(progress == LapProgress{});
    progress.advance(course, sure(course.terrain.move({2, 2}, {0, 1})));
    CHECK(progress.count == -1);
}

TEST_CASE("a race takes each passage just as the searches reckon it") {
    int passages = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        TrackDraft draft = with_features(odd_map(seed, Game::rally), seed);
        draft.obstacles = draft.obstacles_per_flag = 0;
        const SharedTrack track = admit_track(draft, LapRule::full_circuit).track;
        if (!track) {
            continue;
        }
        Race race{{.track = track, .goal = 99, .cars = 1}};
        for (Random random{seed}; race.turns() < 500 && !race.over();) {
            const Point step = random.pick(all_steps);
            const auto move = race.field().terrain.move(race.car(CarId::first).at, step);
            const int began = race.turns();
            race.play(CarInput::towards(move ? step : Point{}));
            while (race.car(CarId::first).sliding || race.car(CarId::first).stall > 0) {
                race.play({});
            }
            if (move) {
                REQUIRE(race.car(CarId::first).at == move->to);
                REQUIRE(race.turns() - began == move->turns());
                passages += move->passage != nullptr ? 1 : 0;
            }
        }
    }
    CHECK(passages > 500);
}

} // namespace rally86
