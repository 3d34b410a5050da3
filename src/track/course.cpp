#include "track/course.hpp"

namespace rally86 {

namespace {

CellSet extended(const Layout& layout, Point along) {
    CellSet line;
    for (const Point drawn : layout.finish.cells()) {
        for (const Point step : {along, -along}) {
            for (Point cell = drawn; layout.terrain.open.contains(cell); cell = cell + step) {
                line.insert(cell);
            }
        }
    }
    return line;
}

bool is_upright(const Layout& layout) {
    if (layout.finish.size() > 1) {
        return layout.finish.nth(0).x == layout.finish.nth(1).x;
    }
    return extended(layout, {0, 1}).size() <= extended(layout, {1, 0}).size();
}

} // namespace

Course course_of(const Layout& layout) {
    const bool upright = is_upright(layout);
    Course course{.terrain = layout.terrain,
                  .line = extended(layout, upright ? Point{0, 1} : Point{1, 0}),
                  .forward = upright ? Point{1, 0} : Point{0, 1},
                  .order = Grid<std::uint8_t>{layout.signs.size()},
                  .checkpoints = {}};
    for (char32_t digit = U'1'; is_checkpoint(digit); ++digit) {
        if (contains(layout.signs.values(), digit)) {
            course.checkpoints += digit;
        }
    }
    for (const Point cell : layout.signs.area()) {
        if (is_checkpoint(layout.signs[cell])) {
            course.order[cell] =
                static_cast<std::uint8_t>(course.checkpoints.find(layout.signs[cell]) + 1);
        }
    }
    const auto meets_a_mark = [&](Hop hop) {
        return course.line.contains(hop.from) || course.line.contains(hop.to) ||
               course.order[hop.to] != 0;
    };
    for (const Passage& passage : course.terrain.passages()) {
        if (std::ranges::any_of(passage.hops, meets_a_mark)) {
            course.ends_of_marked_passages.insert(passage.to);
        }
    }
    return course;
}

LapEvent LapProgress::advance(const Course& course, Move move) {
    LapEvent most_important = LapEvent::none;
    move.for_each_hop(
        [&](Hop hop) { most_important = std::max(most_important, advance(course, hop)); });
    return most_important;
}

LapEvent LapProgress::advance(const Course& course, Hop hop) {
    LapEvent event = LapEvent::none;
    const int checkpoint = hop.touches_ground() ? course.order[hop.to] : 0;
    if (checkpoint == touched + 1) {
        ++touched;
        event = LapEvent::checkpoint;
    } else if (checkpoint > touched && owed() == 0) {
        event = LapEvent::missed_checkpoint;
    }

    const int crossing = course.crossing(hop);
    if (count + crossing <= laps) {
        count += crossing;
        return crossing > 0 && owed() == 0 ? LapEvent::begun : event;
    }
    if (std::exchange(touched, 0) < count_of(course.checkpoints)) {
        return LapEvent::voided;
    }
    laps = ++count;
    return LapEvent::completed;
}

} // namespace rally86
