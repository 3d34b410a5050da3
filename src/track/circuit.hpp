#pragma once

#include "track/shortest_lap.hpp"

#include <optional>

namespace rally86 {

/// A course that can be driven, with its way round settled.
struct Circuit {
    Course course;
    LapDistances to_line;
    Route shortest_lap;
    /// The turns of the shortest lap, driven without the action key.
    int lap_turns = 0;
    /// The cars start behind the line, so their first crossing only begins lap one.
    bool starts_behind = false;

    int lap_length() const { return lap_turns; }
    LapProgress at_start() const { return {.count = starts_behind ? -1 : 0}; }
};

/// A move that leads on round the circuit by a shortest way, if there is one. Tows and rockets take
/// it, so replays depend on which it is.
std::optional<Move> move_ahead(const Circuit& circuit, Point from, LapProgress progress);

/// A cell and up to `length` more that lead on round the circuit from it.
Route way_ahead(const Circuit& circuit, Point from, LapProgress progress, int length);

/// The moves from a cell to the line, arriving from each of its sides; either may be `no_way`.
struct LineDistance {
    int behind = no_way;
    int ahead = no_way;
};

LineDistance distance_to_line(const Course& course, Point from);

/// The first cell of the route that it leaves diagonally between two solid cells.
std::optional<Point> first_slip(const Terrain& terrain, const Route& route);

} // namespace rally86
