#include "race/lap_field.hpp"

#include <algorithm>
#include <functional>

namespace rally86 {

namespace {
constexpr int cell_count = screen_size.width * screen_size.height;
} // namespace

bool is_slip(const CellSet& open, Point from, Point to) {
    return is_diagonal(to - from) && !open.contains({from.x, to.y}) &&
           !open.contains({to.x, from.y});
}

bool Avoided::includes(const Course& course, Point from, Point to) const {
    return (slips && is_slip(course.open, from, to)) ||
           (but_by_crossing.contains(to) && course.crossing(from, to) <= 0);
}

std::vector<LapEnd> all_ends(const Course& course) {
    std::vector<LapEnd> ends;
    for (const Point cell : course.line.cells()) {
        ends.push_back({cell});
    }
    return ends;
}

// A breadth-first search backwards from the ends. Each end joins the wave that matches its extra
// moves, as a node that owes -1 crossings: the lap is over.
LapField::LapField(const Course& course, std::vector<LapEnd> ends, const Avoided& avoided)
    : moves_(2 * (course.checkpoints.size() + 1) * cell_count, no_way) {
    std::erase_if(ends, [](const LapEnd& end) { return end.extra_moves >= no_way; });
    std::ranges::sort(ends, std::greater{}, &LapEnd::extra_moves);
    std::vector<Node> wave;
    std::vector<Node> next;
    for (int moves = 0; moves < no_way && !(wave.empty() && ends.empty()); ++moves) {
        for (; !ends.empty() && ends.back().extra_moves == moves; ends.pop_back()) {
            wave.push_back(
                {ends.back().cell, {.owed = -1, .touched = count_of(course.checkpoints)}});
        }
        for (const Node node : wave) {
            add_ways_to(node, moves + 1, course, avoided, next);
        }
        wave.swap(next);
        next.clear();
    }
}

void LapField::add_ways_to(Node node, int moves, const Course& course, const Avoided& avoided,
                           std::vector<Node>& wave) {
    const int touched = node.stage.touched;
    const int checkpoint = course.order[node.cell];
    if (checkpoint == touched + 1) {
        return; // No move leads here, as it would have touched the checkpoint.
    }
    const int touched_before = checkpoint == touched ? std::max(touched - 1, 0) : touched;
    for (const Point step : all_steps) {
        const Point from = node.cell + step;
        if (!course.open.contains(from) || avoided.includes(course, from, node.cell)) {
            continue;
        }
        const int owed = node.stage.owed + course.crossing(from, node.cell);
        for (int before = touched_before; before <= touched && (owed == 0 || owed == 1); ++before) {
            const Node way{from, {owed, before}};
            if (std::int16_t& known = moves_[index(way)]; known == no_way) {
                known = static_cast<std::int16_t>(moves);
                wave.push_back(way);
            }
        }
    }
}

int LapField::moves_left(Point cell, LapProgress progress) const {
    return moves_[index({cell, {std::min(progress.owed(), 1), progress.touched}})];
}

std::size_t LapField::index(Node node) {
    const int layer = node.stage.touched * 2 + node.stage.owed;
    const int offset = layer * cell_count + node.cell.y * screen_size.width + node.cell.x;
    return static_cast<std::size_t>(offset);
}

} // namespace rally86
