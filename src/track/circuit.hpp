#pragma once

#include "track/course.hpp"
#include "track/lap_distances.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// The cells of a lap in driving order. The last is the first again.
using Route = std::vector<Point>;

/// A course that can be driven, with its way round settled.
struct Circuit {
    Course course;
    Route shortest_lap;
    /// The cars start behind the line, so their first crossing only begins lap one.
    bool starts_behind = false;

    int lap_length() const { return count_of(shortest_lap) - 1; }
    LapProgress at_start() const { return {.count = starts_behind ? -1 : 0}; }
};

/// Finds the shortest lap and which way it runs. Gives nothing if there is no way round.
std::optional<Circuit> find_circuit(const Layout& layout, Direction direction);

/// The moves from a cell to the line, arriving from each of its sides; either may be `no_way`.
struct LineDistance {
    int behind = no_way;
    int ahead = no_way;
};

LineDistance distance_to_line(const Course& course, Point from);

/// The first cell of the route that it leaves diagonally between two solid cells.
std::optional<Point> first_slip(const Terrain& terrain, const Route& route);

} // namespace rally86
