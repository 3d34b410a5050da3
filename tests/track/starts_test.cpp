#include "files/import/import.hpp"
#include "race/setup/default_arena.hpp"
#include "support/maps.hpp"
#include "track/cells/reach.hpp"
#include "track/checks/checks.hpp"
#include "track/fingerprint.hpp"
#include "track/starts.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rally86 {

TEST_CASE("on every shipped circuit, four cars start apart and within a move of level") {
    for (const SharedTrack& track : shipped(Game::track)) {
        CAPTURE(track->draft.name);
        const Circuit& circuit = track->circuit.value();
        const PerCar<Point> starts = starts_of(*track, 4);
        CHECK(std::set<Point>{starts.values.begin(), starts.values.end()}.size() == 4);
        const int first = circuit.to_line.moves_left(starts[CarId::first], circuit.at_start());
        for (const Point start : starts.values) {
            CHECK(std::abs(circuit.to_line.moves_left(start, circuit.at_start()) - first) <= 1);
        }
    }
}

TEST_CASE("the open field's third and fourth starts are by its other corners") {
    const PerCar<Point> starts = starts_of(*default_arena(ruleset_of(Rules::modern)), 4);
    const auto [left, right] = std::minmax(starts[CarId::third], starts[CarId::fourth]);
    CHECK(distance(left, {1, 1}) <= 2);
    CHECK(distance(right, {76, 1}) <= 2);
}

TEST_CASE("a map may mark the third and fourth starts, and keeps its records") {
    for (const char32_t fourth : {U'Ф', U'ф', U'%'}) {
        const auto [track, problems] = check_track(oval_with({{{1, 6}, U'@'}, {{4, 7}, fourth}}));
        CHECK(codes_of(problems) == "");
        CHECK(starts_of(*track, 4) == PerCar<Point>{{{{2, 6}, {3, 6}, {1, 6}, {4, 7}}}});
        CHECK(fingerprint(*track) == fingerprint(*track_of(oval)));
    }
}

TEST_CASE("a wrong third start is named") {
    const auto codes = [](Point at) {
        return codes_of(check_track(oval_with({{at, U'@'}})).problems);
    };
    CHECK(codes({2, 3}) == "starts_on_two_sides");
    CHECK(codes({10, 5}) == "cars_cannot_meet");
    CHECK(codes({12, 8}) == "uneven_start");
    CHECK(codes({1, 5}) == "start_on_line");
    CHECK(codes_of(check_track(oval_with({{{1, 6}, U'@'}, {{1, 7}, U'@'}})).problems) ==
          "doubled_start");
}

TEST_CASE("in a drawing, the third and fourth cars' signs are text") {
    CHECK(sure(import_text("---------\n|$Ж @ % |\n---------").draft).labels.at(0).text == "@ %");
}

} // namespace rally86
