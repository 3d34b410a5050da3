#include "support/maps.hpp"
#include "support/sketch.hpp"
#include "track/trace/find_line.hpp"
#include "track/trace/placing.hpp"
#include "track/trace/spreading.hpp"
#include "track/trace/widening.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("a centre line lies along the middle of the road that is drawn, and runs clockwise") {
    const Curve drawn = resampled(sample_circuit(), 2000);
    for (const Sketch& sketch : {Sketch{white_ink, 1000}.loop(sample_circuit(), 3),
                                 Sketch{white_ink, 1000}.outlines(sample_circuit(), 2)}) {
        const Curve line = std::get<Curve>(find_centre_line(sketch.pixels()));
        CHECK(signed_area_of(line) > 0);
        CHECK(perimeter_of(line) == doctest::Approx(10 * perimeter_of(drawn)).epsilon(0.03));
        CHECK(std::ranges::all_of(line, [&](Vec place) {
            return std::ranges::any_of(drawn,
                                       [&](Vec on) { return magnitude(on * 10 - place) < 8; });
        }));
    }
}

TEST_CASE("a curve knows its crossings, its inside and its longest straight") {
    const Curve bow = resampled({{0, 0}, {30, 10}, {30, 0}, {0, 11}}, 100);
    CHECK(crossings_of(bow).size() == 1);
    const Curve wedge = resampled({{0, 0}, {30, 0}, {30, 40}}, 120);
    CHECK(crossings_of(wedge).empty());
    CHECK(encloses(wedge, {20, 10}));
    CHECK_FALSE(encloses(wedge, {10, 20}));
    CHECK(longest_straight_of(wedge).middle() == 95);
}

TEST_CASE("no placing mirrors a line or leaves the map") {
    const Curve line = resampled(sample_circuit(), 360);
    for (const PlacedLine& placed : placings_of(line, longest_straight_of(line))) {
        CHECK(signed_area_of(placed.line) * signed_area_of(line) > 0);
        CHECK(generated_inside.inset(1, 1).contains(square_at(bounds_of(placed.line).least)));
        CHECK(generated_inside.inset(1, 1).contains(square_at(bounds_of(placed.line).most)));
    }
}

TEST_CASE("stretches that are too near for two roads are paved only once they are spread") {
    const Curve narrow = resampled({{10, 13}, {66, 13}, {66, 15}, {10, 15}}, 360);
    CHECK_FALSE(pave(narrow, 0).has_value());
    const Curve spread = LineSpreader{narrow, {}, {6, 5.2}}.spread();
    const CellSet road = widened(sure(pave(spread, 0)), spread).cells;
    std::string column;
    for (const Point cell : Rect{38, 8, 1, 12}) {
        column += road.contains(cell) ? ' ' : 'X';
    }
    CHECK(column == "X    XX    X");
}

} // namespace rally86
