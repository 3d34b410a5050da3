#include "race/state/crates.hpp"

#include "track/cells/reach.hpp"

#include <cstdlib>

namespace rally86 {

namespace {

/// The cells from wall to wall through `cell`.
CellSet row_through(const Terrain& terrain, Point cell, Point along) {
    CellSet row;
    for (const Point step : {along, -along}) {
        for (Point at = cell; terrain.open.contains(at); at = at + step) {
            row.insert(at);
        }
    }
    return row;
}

/// The best row near a place on the shortest lap: a short one, and if it can be, one that no car
/// can drive round.
CellSet row_near(const Circuit& circuit, int place, int leeway, const CellSet& kept_clear) {
    constexpr int cost_of_a_way_round = 21;
    const Course& course = circuit.course;
    CellSet best;
    int least_cost = no_way;
    for (int index = place - leeway; index <= place + leeway; ++index) {
        const Point before = item(circuit.shortest_lap, index - 1);
        const Point after = item(circuit.shortest_lap, index + 1);
        for (const Point along : {Point{0, 1}, Point{1, 0}}) {
            const CellSet row =
                row_through(course.terrain, item(circuit.shortest_lap, index), along);
            const int cost = 2 * row.size() + std::abs(index - place);
            if (row.empty() || cost >= least_cost || row.contains(before) || row.contains(after)) {
                continue;
            }
            const bool way_round =
                flood(course.terrain.without(row | course.line), before).contains(after);
            const int whole_cost = cost + (way_round ? cost_of_a_way_round : 0);
            if (whole_cost < least_cost && (row & kept_clear).empty()) {
                least_cost = whole_cost;
                best = row;
            }
        }
    }
    return best;
}

} // namespace

CellSet crate_rows(const Track& track) {
    constexpr int moves_for_a_row = 45;
    constexpr int least_spacing = 12;

    const Circuit& circuit = track.circuit.value();
    const int lap = count_of(circuit.shortest_lap) - 1;
    // Three, but more on a long lap, and fewer on one too short to hold them.
    const int rows = std::min(Range{3, 6}.clamp(lap / moves_for_a_row), lap / least_spacing);

    const Terrain& terrain = circuit.course.terrain;
    CellSet kept_clear = circuit.course.line | (terrain.open - terrain.plain());
    for (const Point cell : track.layout.signs.area()) {
        if (circuit.course.order[cell] != 0) {
            kept_clear.insert(cell);
        }
    }
    CellSet crates;
    for (int row = 0; row < rows; ++row) {
        const int place = lap * (2 * row + 1) / (2 * rows);
        crates = crates | row_near(circuit, place, lap / (5 * rows), kept_clear);
    }
    return crates;
}

void scatter_crate(Field& field, const CellSet& cars, const CellSet& reserved, Random& random) {
    const CellSet crowded = (cars | field.crates).grown().grown().grown();

    const CellSet spots =
        (flood(field.terrain, cars.nth(0)) & field.terrain.plain()) - crowded - reserved;
    if (!spots.empty()) {
        field.crates.insert(spots.nth(random.below(spots.size())));
    }
}

} // namespace rally86
