#pragma once

#include "core/range.hpp"
#include "track/terrain.hpp"

#include <algorithm>
#include <vector>

namespace rally86 {

/// More moves than any route on any map takes.
inline constexpr int no_way = 30'000;

/// The fewest moves between some cells and each open cell.
///
/// For speed it makes `Terrain::move` from a whole set of cells at once, and a test holds the two
/// together. It relies on a move being one cell that can be driven both ways.
class Reach {
public:
    /// Counts the moves of a car that starts on one of `starts`.
    static Reach from(const Terrain& terrain, const CellSet& starts) { return {terrain, starts}; }
    /// Counts the moves of a car that has to get to one of `targets`.
    /// With `far_enough`, the search ends when it has come to that cell.
    static Reach to(const Terrain& terrain, const CellSet& targets,
                    std::optional<Point> far_enough = {}) {
        return {terrain, targets, far_enough};
    }

    /// The count for a cell, or `no_way`.
    int moves_at(Point cell) const;
    /// The count at the end of a move, with no search, given the count at its start.
    int moves_after(Move move, int before) const;
    /// A move that lowers the count: of those, the one that heads most directly for `aim`.
    std::optional<Move> move_nearer(const Terrain& terrain, Point from, Point aim) const;

    /// The cells that take `moves` moves or fewer.
    const CellSet& within(int moves) const {
        static constexpr CellSet nothing;
        return moves < 0 ? nothing : item(waves_, std::min(moves, farthest()));
    }
    /// The highest count.
    int farthest() const { return static_cast<int>(waves_.size()) - 1; }
    const CellSet& all() const { return waves_.back(); }

private:
    Reach(const Terrain& terrain, const CellSet& cells, std::optional<Point> far_enough = {});

    std::vector<CellSet> waves_; // Each holds all that came before it.
};

/// The cells that a car can drive to from `start`.
CellSet flood(const Terrain& terrain, Point start);

} // namespace rally86
