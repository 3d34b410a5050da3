#include "track/lap_distances.hpp"

#include <algorithm>
#include <deque>
#include <functional>

namespace rally86 {

namespace {

constexpr int cell_count = screen_size.width * screen_size.height;

/// A car that owes more than one crossing is guided as one that owes one.
struct Stage {
    int owed = 0;
    int touched = 0;

    int index() const { return 2 * touched + owed; }

    friend bool operator==(Stage, Stage) = default;
};

struct Node {
    Point cell;
    Stage stage;

    int index() const { return stage.index() * cell_count + cell.y * screen_size.width + cell.x; }
};

Stage lap_over(const Course& course) {
    return {.owed = -1, .touched = count_of(course.checkpoints)};
}

std::size_t stage_count(const Course& course) {
    return 2 * (course.checkpoints.size() + 1);
}

/// Finds the nodes that lead to others, each of them once.
class WayFinder {
public:
    WayFinder(const Course& course, const Avoided& avoided, VoidLaps void_laps)
        : course_(course), avoided_(avoided), void_laps_(void_laps), by_line_(course.line.grown()),
          unreached_(stage_count(course), course.terrain.open) {}

    /// Lets a turn pass, and adds the nodes from which a passage takes as long as it has now been
    /// under way.
    void add_passages_due(std::vector<Node>& wave) {
        if (under_way_.empty()) {
            return;
        }
        for (const Node node : under_way_.front()) {
            if (CellSet& unreached = item(unreached_, node.stage.index());
                unreached.contains(node.cell)) {
                unreached.erase(node.cell);
                wave.push_back(node);
            }
        }
        under_way_.pop_front();
    }

    bool has_passages_under_way() const { return !under_way_.empty(); }

    void find_passages_to(Node node) {
        course_.terrain.for_each_passage_onto(node.cell, [&](Move move) {
            if (node.stage.owed >= 0 && !course_.ends_of_marked_passages.contains(node.cell)) {
                begin_passage(move, node.stage);
                return;
            }
            const int most_touched = void_laps_ == VoidLaps::allowed ? count_of(course_.checkpoints)
                                                                     : node.stage.touched;
            for (int touched = 0; touched <= most_touched; ++touched) {
                for (const int owed : {0, 1}) {
                    if (stage_after({owed, touched}, move) == node.stage) {
                        begin_passage(move, {owed, touched});
                    }
                }
            }
        });
    }

    void add_steps_to(Node node, std::vector<Node>& wave) {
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

    /// Adds the steps onto the line that void a lap, if the node is where such a step ends.
    void add_voiding_steps_to(Node node, std::vector<Node>& wave) {
        if (void_laps_ == VoidLaps::avoided || node.stage != Stage{} ||
            !course_.line.contains(node.cell)) {
            return;
        }
        for (int touched = 0; touched < count_of(course_.checkpoints); ++touched) {
            const Stage before{.touched = touched};
            CellSet& unreached = item(unreached_, before.index());
            course_.terrain.for_each_step_onto(node.cell, unreached, [&](Move move) {
                if (stage_after(before, move) == node.stage && !avoided_.includes(course_, move)) {
                    unreached.erase(move.from);
                    wave.push_back({move.from, before});
                }
            });
        }
    }

private:
    /// Returns nullopt if the move voids the lap, and may not.
    std::optional<Stage> stage_after(Stage stage, Move move) const {
        LapProgress progress{.count = -stage.owed, .touched = stage.touched};
        const LapEvent event = progress.advance(course_, move);
        if (event == LapEvent::voided && void_laps_ == VoidLaps::avoided) {
            return std::nullopt;
        }
        return event == LapEvent::completed ? lap_over(course_)
                                            : Stage{progress.owed(), progress.touched};
    }

    void begin_passage(Move move, Stage before) {
        if (item(unreached_, before.index()).contains(move.from)) {
            under_way_.resize(std::max(under_way_.size(), static_cast<std::size_t>(move.turns())));
            item(under_way_, move.turns() - 1).push_back({move.from, before});
        }
    }

    void add_ways_from(Stage stage, Node node, std::vector<Node>& wave) {
        CellSet& unreached = item(unreached_, stage.index());
        course_.terrain.for_each_step_onto(node.cell, unreached, [&](Move move) {
            if (node.stage.owed + course_.crossing({move.from, move.to}) == stage.owed &&
                !avoided_.includes(course_, move)) {
                unreached.erase(move.from);
                wave.push_back({move.from, stage});
            }
        });
    }

    const Course& course_;
    const Avoided& avoided_;
    VoidLaps void_laps_;
    CellSet by_line_;
    /// The cells that the search has not reached, for each stage.
    std::vector<CellSet> unreached_;
    /// The nodes at the starts of passages, by the turns that those have yet to take.
    std::deque<std::vector<Node>> under_way_;
};

} // namespace

bool Avoided::includes(const Course& course, Move move) const {
    if (move.passage != nullptr) {
        return false;
    }
    return (slips && course.terrain.is_slip(move.from, move.to)) ||
           (only_by_crossing.contains(move.to) && course.crossing({move.from, move.to}) <= 0);
}

std::vector<LapEnd> all_ends(const Course& course) {
    std::vector<LapEnd> ends;
    for (const Point cell : course.line.cells()) {
        ends.push_back({cell});
    }
    CellSet listed = course.line;
    for (const Passage& passage : course.terrain.passages()) {
        if (!course.ends_of_marked_passages.contains(passage.to) || listed.contains(passage.to)) {
            continue;
        }
        LapProgress progress{.touched = count_of(course.checkpoints)};
        if (progress.advance(course, Move::through(passage)) == LapEvent::completed) {
            listed.insert(passage.to);
            ends.push_back({.cell = passage.to, .touched = progress.touched});
        }
    }
    return ends;
}

// A breadth-first search backwards from the ends. Each end joins the wave that matches its extra
// moves, as a node that owes -1 crossings: the lap is over.
LapDistances::LapDistances(const Course& course, std::vector<LapEnd> ends, const Avoided& avoided,
                           VoidLaps void_laps)
    : void_laps_(void_laps), moves_(stage_count(course) * cell_count, no_way) {
    std::erase_if(ends, [](const LapEnd& end) { return end.extra_moves >= no_way; });
    std::ranges::sort(ends, std::greater{}, &LapEnd::extra_moves);
    WayFinder finder{course, avoided, void_laps};
    std::vector<Node> wave;
    std::vector<Node> next;
    const auto goes_on = [&] {
        return !wave.empty() || !ends.empty() || finder.has_passages_under_way();
    };
    for (int moves = 0; moves < no_way && goes_on(); ++moves) {
        for (; !ends.empty() && ends.back().extra_moves == moves; ends.pop_back()) {
            wave.push_back({ends.back().cell, lap_over(course)});
        }
        for (const Node node : wave) {
            finder.add_steps_to(node, next);
            finder.add_voiding_steps_to(node, next);
            finder.find_passages_to(node);
        }
        finder.add_passages_due(next);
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
