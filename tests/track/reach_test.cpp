#include "core/random.hpp"
#include "track/cells/reach.hpp"
#include "track/layout.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A whole screen of every kind of cell in the table, with some share of plain road.
Terrain random_terrain(int percent_road, Random& random) {
    TrackDraft draft{{screen_size.height, std::u32string(screen_size.width, sign::road)}};
    for (const Point cell : whole_screen) {
        const CellType type = random.pick(cell_types);
        if (type.kind != CellKind::start && type.kind != CellKind::tunnel &&
            !random.chance(percent_road)) {
            item(item(draft.rows, cell.y), cell.x) = random.pick(type.signs);
        }
    }
    draft.rows[15].replace(38, 2, U"$Ж");
    draft.rows[3].replace(5, 3, U"AAA");
    draft.rows[25].replace(60, 3, U"AAA");
    Problems problems;
    return read_layout(draft, problems).value().terrain;
}

std::vector<Move> all_moves(const Terrain& terrain) {
    std::vector<Move> moves;
    for (const Point cell : terrain.open.cells()) {
        for (const Point step : all_steps) {
            if (const auto move = terrain.move(cell, step)) {
                moves.push_back(*move);
            }
        }
    }
    return moves;
}

/// A search a move at a time, too plain to be wrong. It counts from the end `near` of each move.
Grid<int> plain_search(const std::vector<Move>& moves, Point Move::* near, Point Move::* far,
                       Point start) {
    Grid<std::vector<Move>> links{screen_size};
    for (const Move move : moves) {
        links[move.*near].push_back(move);
    }
    Grid<int> counts{screen_size, no_way};
    counts[start] = 0;
    std::vector<Point> queue{start};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const Move move : links[queue[index]]) {
            if (const int count = counts[move.*near] + move.turns(); count < counts[move.*far]) {
                counts[move.*far] = count;
                queue.push_back(move.*far);
            }
        }
    }
    return counts;
}

} // namespace

TEST_CASE("the fast searches agree with the rule for a move, on every kind of cell, both ways") {
    Random random{1};
    for (int percent_road = 0; percent_road <= 100; percent_road += 5) {
        CAPTURE(percent_road);
        Terrain terrain = random_terrain(percent_road, random);
        if (percent_road % 10 == 5) {
            terrain = Terrain{terrain.plain()};
        }
        const std::vector<Move> moves = all_moves(terrain);
        Grid<std::vector<Point>> origins{screen_size};
        for (const Move move : moves) {
            origins[move.to].push_back(move.from);
        }
        const Point place = random.pick(terrain.open.cells());
        const Grid<int> outwards = plain_search(moves, &Move::from, &Move::to, place);
        const Grid<int> inwards = plain_search(moves, &Move::to, &Move::from, place);

        const Reach from = Reach::from(terrain, CellSet{place});
        const Reach to = Reach::to(terrain, CellSet{place});
        CHECK(flood(terrain, place) == from.all());
        for (const Point cell : terrain.open.cells()) {
            REQUIRE(from.moves_at(cell) == outwards[cell]);
            REQUIRE(to.moves_at(cell) == inwards[cell]);
            std::vector<Point> found;
            const auto note = [&](Move move) { found.push_back(move.from); };
            terrain.for_each_step_onto(cell, terrain.open, note);
            terrain.for_each_passage_onto(cell, note);
            REQUIRE(std::ranges::is_permutation(found, origins[cell]));
        }
        for (const Move move : moves) {
            REQUIRE(to.moves_after(move, inwards[move.from]) == inwards[move.to]);
        }
    }
}

} // namespace rally86
