#include "core/grid.hpp"
#include "core/random.hpp"
#include "track/reach.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A search a cell at a time, too plain to be wrong.
Grid<int> plain_search(const CellSet& open, Point start) {
    Grid<int> moves{screen_size, no_way};
    moves[start] = 0;
    std::vector<Point> queue{start};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const Point step : all_steps) {
            if (const Point next = queue[index] + step;
                open.contains(next) && moves[next] == no_way) {
                moves[next] = moves[queue[index]] + 1;
                queue.push_back(next);
            }
        }
    }
    return moves;
}

} // namespace

TEST_CASE("searches by whole columns agree with a plain one, up to the screen's edges") {
    Random random{1};
    for (int percent_open = 30; percent_open <= 100; percent_open += 2) {
        CAPTURE(percent_open);
        CellSet open;
        for (const Point cell : whole_screen) {
            if (random.chance(percent_open)) {
                open.insert(cell);
            }
        }
        const Point start = random.pick(open.cells());
        const Grid<int> moves = plain_search(open, start);
        const Reach reach{open, CellSet{start}};
        CHECK(flood(open, start) == reach.all());
        for (const Point cell : open.cells()) {
            REQUIRE(reach.moves_to(cell) == moves[cell]);
            CellSet around{cell};
            open.for_each_around(cell, [&](Point next) {
                REQUIRE(next != cell);
                REQUIRE(reach.moves_beside(next, moves[cell]) == moves[next]);
                around.insert(next);
            });
            REQUIRE(around == (CellSet{cell}.grown() & open));
        }
    }
}

} // namespace rally86
