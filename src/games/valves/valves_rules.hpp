#pragma once

#include "core/grid.hpp"
#include "core/random.hpp"

#include <cstdint>
#include <vector>

namespace rally86 {

enum class Valve : std::uint8_t { level, upright };

using ValveBoard = Grid<Valve>;

inline constexpr std::array valve_sizes{2, 4, 6, 8, 12, 16};

/// Turns a valve's whole row and column, each valve once.
void turn_valve(ValveBoard& board, Point valve);

bool is_solved(const ValveBoard& board);

/// The one shortest solution, in reading order. The board's side must be even.
std::vector<Point> valves_solution(const ValveBoard& board);

/// A random board that is not solved.
ValveBoard random_valves(int side, Random& random);

} // namespace rally86
