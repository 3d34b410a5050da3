#include "games/racing/hud/way_back.hpp"

namespace rally86 {

namespace {

constexpr int longest_way_back = 60;

/// The cells of the gate that a car has to pass next, if there is one.
std::vector<Point> next_gate_of(const Race& race, CarId id) {
    const std::u32string& digits = race.track().circuit.value().course.checkpoints;
    const Grid<char32_t>& signs = race.track().layout.signs;
    const int passed = race.car(id).lap.touched;
    std::vector<Point> cells;
    for (const Point cell : signs.area()) {
        if (passed < count_of(digits) && signs[cell] == item(digits, passed)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Route route_to_gate(const Terrain& terrain, Point from, const std::vector<Point>& gate) {
    CellSet targets;
    for (const Point cell : gate) {
        targets.insert(cell);
    }
    const Reach reach = Reach::to(terrain, targets, from);
    Route route{from};
    while (count_of(route) < longest_way_back && !targets.contains(route.back())) {
        const auto move = reach.move_nearer(terrain, route.back(), item(gate, count_of(gate) / 2));
        if (!move) {
            break;
        }
        move->for_each_hop([&route](Hop hop) { route.push_back(hop.to); });
    }
    return route;
}

// An arrow is in every second column or row, so the arrows stand still as the car comes.
void draw_route_arrows(Canvas& canvas, Point origin, const Route& route) {
    for (int index = 1; index + 1 < count_of(route); ++index) {
        const Point at = origin + item(route, index);
        const Point step = item(route, index + 1) - item(route, index);
        if (distance(step, {}) == 1 && (step.x != 0 ? at.x : at.y) % 2 == 0 &&
            is_bare_road(canvas[at])) {
            canvas.put(at, arrow_for(step), {Colour::good});
        }
    }
}

void light_up_gate(Canvas& canvas, Point origin, const Layout& layout,
                   const std::vector<Point>& gate) {
    for (const Point cell : gate) {
        const bool is_middle = cell == item(gate, count_of(gate) / 2);
        canvas.put(origin + cell, is_middle ? layout.signs[cell] : U' ', lit(Colour::good));
    }
}

} // namespace

void draw_ways_back(Canvas& canvas, const RaceView& view, const Context& context) {
    const Race& race = view.race();
    const Point origin = origin_of(race, context);
    for (const CarId id : race.cars()) {
        if (!view.own()[id] || !view.commentary().is_lost(race, id)) {
            continue;
        }
        const Car& car = race.car(id);
        const Layout& layout = race.track().layout;
        const std::vector<Point> gate = next_gate_of(race, id);
        // After a missed gate the quickest way to a point may be to void the lap, which is no help.
        draw_route_arrows(
            canvas, origin,
            view.commentary().has_missed_gate(id)
                ? route_to_gate(layout.terrain, car.at, gate)
                : way_ahead(race.track().circuit.value(), car.at, car.lap, longest_way_back / 2));
        light_up_gate(canvas, origin, layout, gate);
    }
}

} // namespace rally86
