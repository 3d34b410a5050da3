#pragma once

#include "core/grid.hpp"
#include "track/layout.hpp"

namespace rally86 {

/// What scores a point on a circuit.
enum class LapRule : std::uint8_t {
    /// Going all the way round, by every checkpoint.
    full_circuit,
    /// Any move onto a drawn `:`. The players are trusted to go round.
    any_finish_cell
};

/// What a full circuit is counted by: the line, the way over it, and the checkpoints.
struct Course {
    Terrain terrain;
    /// The drawn finish cells, extended both ways to the nearest solid cells.
    CellSet line;
    /// The straight step that crosses the line forwards.
    Point forward;
    /// For each cell, its checkpoint's place in the order from 1, or 0.
    Grid<std::uint8_t> order;
    /// The digit of each checkpoint, in order. A map may skip digits.
    std::u32string checkpoints;

    /// The cells on which a passage ends that meets the line or a checkpoint.
    CellSet ends_of_marked_passages = {};

    /// 1 for a hop onto the line from behind, -1 for one off it backwards, and otherwise 0. A
    /// flight over the line crosses it too.
    int crossing(Hop hop) const {
        const int along = dot(hop.step(), forward);
        return along != 0 && line.contains(along > 0 ? hop.to : hop.from) ? along : 0;
    }
};

/// The course of a layout whose finish cells lie in one row or column. `forward` is right or down
/// until the caller has found out which way the cars go.
Course course_of(const Layout& layout);

/// What a move did for a lap, from the least important to the most.
enum class LapEvent : std::uint8_t {
    none,
    checkpoint,
    missed_checkpoint,
    begun,
    completed,
    voided
};

/// How far round one car has come.
struct LapProgress {
    /// Crossings forwards less crossings backwards.
    int count = 0;
    /// The highest count so far, and never below 0.
    int laps = 0;
    /// The checkpoints touched in order since the last lap.
    int touched = 0;

    /// The crossings that the car must make before the one that completes a lap.
    int owed() const { return laps - count; }
    /// Takes account of one hop.
    LapEvent advance(const Course& course, Hop hop);
    /// Takes account of every hop of a move, and returns the most important event.
    LapEvent advance(const Course& course, Move move);

    friend bool operator==(LapProgress, LapProgress) = default;
};

} // namespace rally86
