#include "race/race.hpp"
#include "support/maps.hpp"
#include "track/checks/checks.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// Once round the oval clockwise from just past the line, ending just past it.
void lap(Race& race) {
    for (const auto& [turns, keys] :
         {std::pair{2, "U"}, {18, "R"}, {6, "D"}, {18, "L"}, {4, "U"}}) {
        drive(race, turns, keys);
    }
}

Race past_the_line(const TrackDraft& draft) {
    Race race{{.game = Game::track, .track = check_track(draft).track, .cars = 1}};
    drive(race, 2, "U");
    return race;
}

/// The quarter of the oval that a cell is in, counted clockwise from the line.
int quarter(Point cell) {
    if (cell.y <= 5 && cell.x < 12) {
        return 0;
    }
    if (cell.x >= 12) {
        return cell.y <= 5 ? 1 : 2;
    }
    return 3;
}

/// The oval with features of every kind all over it, its line included. The ramps are by the line,
/// where no flight crosses the infield.
SharedTrack oval_with_features(Random& random) {
    SharedTrack track;
    while (!track) {
        TrackDraft draft =
            oval_with({{{8, 1}, U'A'}, {{15, 2}, U'A'}, {{3, 5}, U' '}, {{4, 5}, U' '}});
        for (int count = 0; count < 24; ++count) {
            const Point cell{random.chance(50) ? random.within({1, 4}) : random.below(24),
                             random.below(11)};
            char32_t& mark = item(item(draft.rows, cell.y), cell.x);
            const std::u32string_view marks = cell.x <= 2 ? U"~_!==^" : U"~__!!<>^v";
            mark = mark == U' ' ? random.pick(marks) : mark;
        }
        track = check_track(draft).track;
    }
    return track;
}

} // namespace

TEST_CASE("no keys, item or cell score a lap without a full circuit") {
    // Quarters travelled are counted here with no knowledge of the line. The keys lean forwards or
    // backwards by turns, so that the cars get round, go back and rock on the line.
    constexpr std::array<Point, 4> onwards{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    int laps = 0;
    for (Seed seed = 0; seed < 120; ++seed) {
        Random random{seed};
        const Revision revision = seed % 5 == 0 ? Revision::first : latest_revision;
        RaceSetup setup{.game = Game::track,
                        .rules = seed % 2 == 0 ? Rules::modern : Rules::party,
                        .revision = revision,
                        .track = seed < 60 ? track_of(oval) : oval_with_features(random),
                        .goal = 99,
                        .seed = seed};
        setup.cars = random.within({2, setup.ruleset().most_cars});
        Race race{setup};
        PerCar<int> quarters{{-1, -1, -1, -1}};
        PerCar<int> farthest;
        for (int lean = 1; race.turns() < 4000 && !race.over();
             lean = random.chance(1) ? random.pick(std::array{1, 1, 1, 0, -1}) : lean) {
            const CarId id = race.due();
            const Point from = race.car(id).at;
            const Point step =
                random.chance(60) ? item(onwards, quarter(from)) * lean : random.pick(all_steps);
            const bool careful = step != Point{} && !race.can_step(id, step) && random.chance(97);
            const CarTurn car_turn = race.play(CarInput::towards(careful ? Point{} : step) |
                                               CarInput{.action = random.chance(5)});
            for (const Hop hop : car_turn.path) {
                quarters[id] += wrap(quarter(hop.to) - quarter(hop.from) + 1, 4) - 1;
                farthest[id] = std::max(farthest[id], quarters[id]);
            }
            REQUIRE(race.car(id).score == farthest[id] / 4);
            REQUIRE(race.field().terrain.open.contains(race.car(id).at));
            REQUIRE_FALSE(contains(race.rivals_of(id), race.car(id).at));
        }
        laps += race.car(CarId::first).score;
    }
    CHECK(laps > 100);
}

TEST_CASE("a lap counts when its checkpoints are touched in order") {
    Race race = past_the_line(oval_with({{{10, 2}, U'1'}, {{10, 8}, U'2'}}));
    lap(race);
    CHECK(race.car(CarId::first).score == 1);
}

TEST_CASE("a lap that misses a checkpoint is void, and the next starts again from 1") {
    Race race = past_the_line(oval_with({{{10, 1}, U'1'}, {{10, 8}, U'2'}}));
    lap(race);
    CHECK(race.car(CarId::first).score == 0);
    CHECK(race.car(CarId::first).lap == LapProgress{});
    for (const auto& [turns, keys] :
         {std::pair{3, "U"}, {18, "R"}, {7, "D"}, {18, "L"}, {3, "U"}}) {
        drive(race, turns, keys);
    }
    CHECK(race.car(CarId::first).score == 1);
}

TEST_CASE("two checkpoints decide the way round, whatever the direction says") {
    const auto forward = [](const TrackDraft& draft) {
        return sure(check_track(draft).track->circuit).course.forward;
    };
    CHECK(forward(oval_with({{{10, 8}, U'1'}, {{10, 2}, U'2'}})) == Point{0, 1});
    CHECK(forward(oval_with({{{10, 8}, U'1'}})) == Point{0, -1});
}

TEST_CASE("the shortest lap goes by the checkpoints") {
    CHECK(sure(check_track(oval_with({{{22, 5}, U'1'}})).track->circuit).lap_length() == 40);
}

TEST_CASE("each shipped circuit's shortest lap can be driven in its turns, and scores") {
    for (const SharedTrack& track : shipped(Game::track)) {
        CAPTURE(track->draft.name);
        const Circuit circuit = sure(track->circuit);
        const Route& lap = circuit.shortest_lap;
        LapProgress progress;
        int turns = 0;
        for (std::size_t index = 0; index + 1 < lap.size();) {
            const Point step = lap[index + 1] - lap[index];
            REQUIRE(distance(step, {}) == 1);
            const Move move = sure(track->layout.terrain.move(lap[index], step));
            move.for_each_hop([&](Hop hop) { REQUIRE(hop.to == lap.at(++index)); });
            progress.advance(circuit.course, move);
            turns += move.turns();
        }
        CHECK(progress.laps == 1);
        CHECK(turns == circuit.lap_length());
    }
}

} // namespace rally86
