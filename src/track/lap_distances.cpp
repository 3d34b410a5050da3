#include "track/lap_distances.hpp"

#include <algorithm>
#include <functional>

namespace rally86 {

namespace {

constexpr int cell_count = screen_size.width * screen_size.height;

/// A car that owes more than one crossing is guided as one that owes one.
struct Stage {
    int owed = 0;
    int touched = 0;

    int index() const { return 2 * touched + owed; }
};

struct Node {
    Point cell;
    Stage stage;

    int index() const { return stage.index() * cell_count + cell.y * screen_size.width + cell.x; }
};

std::size_t stage_count(const Course& course) {
    return 2 * (course.checkpoints.size() + 1);
}

/// Finds the nodes that lead to others, each of them once.
class WayFinder {
public:
    WayFinder(const Course& course, const Avoided& avoided)
        : course_(course), avoided_(avoided), by_line_(course.line.grown()),
          unreached_(stage_count(course), course.terrain.open) {}

    void add_ways_to(Node node, std::vector<Node>& wave) {
        const int touched = node.stage.touched;
        const int checkpoint = course_.order[node.cell];
        if (checkpoint == touched + 1) {
            return; // No move leads here, as it would have touched the checkpoint.
        }
        const int touched_before = checkpoint == touched ? std::max(touched - 1, 0) : touched;
        for (int before = touched_before; before <= touched; ++before) {
            for (const int owed : {0, 1}) {
                if (owed == node.stage.owed || by_line_.contains(node.cell)) {
                    add_ways_from({owed, before}, node, wave);
                }
            }
        }
    }

private:
    void add_ways_from(Stage stage, Node node, std::vector<Node>& wave) {
        CellSet& unreached = item(unreached_, stage.index());
        course_.terrain.for_each_move_onto(node.cell, unreached, [&](Move move) {
            if (node.stage.owed + course_.crossing(move) == stage.owed &&
                !avoided_.includes(course_, move)) {
                unreached.erase(move.from);
                wave.push_back({move.from, stage});
            }
        });
    }

    const Course& course_;
    const Avoided& avoided_;
    CellSet by_line_;
    /// By stage.
    std::vector<CellSet> unreached_;
};

} // namespace

bool Avoided::includes(const Course& course, Move move) const {
    return (slips && course.terrain.is_slip(move)) ||
           (only_by_crossing.contains(move.to) && course.crossing(move) <= 0);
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
LapDistances::LapDistances(const Course& course, std::vector<LapEnd> ends, const Avoided& avoided)
    : moves_(stage_count(course) * cell_count, no_way) {
    std::erase_if(ends, [](const LapEnd& end) { return end.extra_moves >= no_way; });
    std::ranges::sort(ends, std::greater{}, &LapEnd::extra_moves);
    WayFinder finder{course, avoided};
    std::vector<Node> wave;
    std::vector<Node> next;
    for (int moves = 0; moves < no_way && !(wave.empty() && ends.empty()); ++moves) {
        for (; !ends.empty() && ends.back().extra_moves == moves; ends.pop_back()) {
            wave.push_back(
                {ends.back().cell, {.owed = -1, .touched = count_of(course.checkpoints)}});
        }
        for (const Node node : wave) {
            finder.add_ways_to(node, next);
        }
        for (const Node node : next) {
            item(moves_, node.index()) = static_cast<std::int16_t>(moves + 1);
        }
        wave.swap(next);
        next.clear();
    }
}

int LapDistances::moves_left(Point cell, LapProgress progress) const {
    return item(moves_, Node{cell, {std::min(progress.owed(), 1), progress.touched}}.index());
}

} // namespace rally86
