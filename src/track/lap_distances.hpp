#pragma once

#include "track/cells/reach.hpp"
#include "track/course.hpp"

#include <cstdint>
#include <vector>

namespace rally86 {

/// Steps onto plain road that a car may make, but that a route is to do without.
struct Avoided {
    /// Passing diagonally between two solid cells.
    bool slips = false;
    /// These cells may be entered only by crossing the line forwards.
    CellSet only_by_crossing = {};

    bool includes(const Course& course, Move move) const;
};

/// Whether the way of a car that has missed a checkpoint may lead on over the line, which voids the
/// lap. Otherwise it always leads to the checkpoint first.
enum class VoidLaps : std::uint8_t { avoided, allowed };

/// A cell on which the move that ends a lap may leave a car, and the moves to add for ending there.
struct LapEnd {
    Point cell;
    int extra_moves = 0;
    /// The checkpoints of the next lap that the same move has touched.
    int touched = 0;

    LapProgress next_lap() const { return {.touched = touched}; }
};

/// An end on each cell of the line, and wherever a passage over it leads.
std::vector<LapEnd> all_ends(const Course& course);

/// The fewest turns that complete the lap, from every cell and at every stage of the lap.
class LapDistances {
public:
    LapDistances(const Course& course, std::vector<LapEnd> ends, const Avoided& avoided = {},
                 VoidLaps void_laps = VoidLaps::avoided);

    /// The moves left for a car with this progress, or `no_way`.
    int moves_left(Point cell, LapProgress progress) const;
    VoidLaps void_laps() const { return void_laps_; }

private:
    VoidLaps void_laps_;
    /// By stage of the lap, and then by cell.
    std::vector<std::int16_t> moves_;
};

} // namespace rally86
