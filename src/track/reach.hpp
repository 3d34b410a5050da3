#pragma once

#include "track/cell_set.hpp"

#include <vector>

namespace rally86 {

/// More moves than any route on any map takes.
inline constexpr int no_way = 30'000;

/// How many moves each open cell is from a set of cells.
class Reach {
public:
    Reach(const CellSet& open, const CellSet& from);

    /// The moves to a cell, or `no_way`.
    int moves_to(Point cell) const;
    /// The moves to the nearest of some cells, or `no_way`.
    int moves_to(const CellSet& cells) const;
    /// `moves_to` with no search, for an open cell next to an open one that takes `moves` moves.
    int moves_beside(Point cell, int moves) const;
    /// The cells that take `moves` moves or fewer.
    const CellSet& within(int moves) const;
    /// The moves to the farthest cell.
    int farthest() const { return static_cast<int>(waves_.size()) - 1; }
    const CellSet& all() const { return waves_.back(); }

private:
    template <typename Test>
    int first_wave(Test reached) const;

    std::vector<CellSet> waves_; // Each holds all that came before it.
};

/// The open cells that can be reached from `from`.
CellSet flood(const CellSet& open, Point from);

} // namespace rally86
