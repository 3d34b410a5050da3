#include "track/trace/widening.hpp"

#include "track/generate/brushes.hpp"

namespace rally86 {

namespace {

/// The cells round one, in order.
constexpr std::array<Point, 8> ring_of_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// True if a cell lies along one edge of the road, and is not the end of a thin wall.
bool may_widen_into(const CellSet& road, Point cell) {
    int beside = 0;
    int edges = 0;
    for (int index = 0; index < count_of(ring_of_steps); ++index) {
        if (road.contains(cell + item(ring_of_steps, index))) {
            ++beside;
            edges += road.contains(cell + item_round(ring_of_steps, index + 1)) ? 0 : 1;
        }
    }
    return edges == 1 && Range{2, 6}.contains(beside);
}

/// The cells that lie in a block of three by three.
CellSet broad_part_of(const CellSet& cells) {
    const CellSet outside =
        CellSet::where(whole_screen, [&](Point at) { return !cells.contains(at); });
    return (cells - outside.grown()).grown();
}

} // namespace

PavedRoad widened(PavedRoad road, const Curve& line) {
    // A wider road would blur the bends.
    constexpr Vec half_width{2.9, 2.02};
    const CellSet room = cells_in(whole_screen) - road.mouths().grown();
    Curve in_open;
    std::ranges::copy_if(resampled(line, 3 * count_of(line)), std::back_inserter(in_open),
                         [&](Vec place) { return road.cells.contains(square_at(place)); });
    // The nearest cells come first, so that a wall is left midway between two stretches.
    std::vector<std::pair<double, Point>> verge;
    (room - road.cells).for_each([&](Point cell) {
        double nearest = 1;
        for (const Vec place : in_open) {
            const Vec way = (centre_of_square(cell) - place) / half_width;
            nearest = std::min(nearest, dot_product(way, way));
        }
        if (nearest < 1) {
            verge.emplace_back(nearest, cell);
        }
    });
    std::ranges::sort(verge);
    for (const auto& [nearness, cell] : verge) {
        if (may_widen_into(road.cells, cell)) {
            road.cells.insert(cell);
        }
    }
    road.cells = broad_part_of(road.cells);
    // A tooth of wall would catch a car that runs along the edge.
    (room - road.cells).for_each([&](Point cell) {
        const auto is_between = [&](Point step) {
            return road.cells.contains(cell + step) && road.cells.contains(cell - step);
        };
        if ((is_between({1, 0}) || is_between({0, 1})) && may_widen_into(road.cells, cell)) {
            road.cells.insert(cell);
        }
    });
    return road;
}

} // namespace rally86
