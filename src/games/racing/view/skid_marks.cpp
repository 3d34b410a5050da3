#include "games/racing/view/skid_marks.hpp"

#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

/// A car that has gone straight for so many cells marks the road when it turns by a right angle.
constexpr int cells_to_speed = 5;
constexpr int cells_of_a_slide = 2;

/// Two lines from the middle of a cell to the side or corner that a step leads through.
Pattern tyre_lines(Point step) {
    constexpr int dots = cell_size.height / 2;
    constexpr Point middle{cell_size.width / 2, cell_size.height / 2};
    const bool slants = step.x != 0 && step.y != 0;
    const Point apart = slants ? Point{0, 3} : Point{step.y, step.x} * 2;
    Pattern lines;
    for (int dot = 0; dot <= dots; ++dot) {
        const Point along = middle + Point{step.x * middle.x * dot / dots, step.y * dot};
        for (const Point pixel : {along + apart, along - apart}) {
            if (cell_pixels.contains(pixel)) {
                lines.set(pixel);
            }
        }
    }
    return lines;
}

} // namespace

void SkidMarks::add(const Race& race, const CarTurn& car_turn) {
    const Car& car = race.car(car_turn.car);
    Run& run = runs_[car_turn.car];
    if (car_turn.has(CarEvent::jumped) || car_turn.has(CarEvent::tunnelled)) {
        run = {car.heading, cells_to_speed, car_turn.has(CarEvent::jumped) ? cells_of_a_slide : 0};
        return;
    }
    for (const Hop hop : car_turn.path) {
        const Point step = hop.step();
        const bool swerves = dot(step, run.step) <= 0 && run.cells >= cells_to_speed;
        if (swerves || car.kit.skid_left > 0) {
            run.sliding = cells_of_a_slide;
        }
        if (run.sliding > 0) {
            --run.sliding;
            marks_[hop.from].bits |= tyre_lines(step).bits;
            marks_[hop.to].bits |= tyre_lines(-step).bits;
        }
        run.cells = step == run.step ? run.cells + 1 : 1;
        run.step = step;
    }
    if (car_turn.has(CarEvent::crashed)) {
        marks_[car.at].bits |= tyre_lines(run.step).bits | tyre_lines(-run.step).bits;
    }
    if (car_turn.path.empty()) {
        run = {};
    }
}

void SkidMarks::draw(Canvas& canvas, Point origin) const {
    constexpr int darker_percent = 26;
    for (const auto& [cell, pattern] : marks_) {
        if (const Cell& road = canvas[origin + cell]; is_bare_road(road)) {
            canvas.put(origin + cell, pattern,
                       {mix(road.paper.exact(), {0, 0, 0}, darker_percent)});
        }
    }
}

} // namespace rally86
