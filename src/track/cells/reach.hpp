#pragma once

#include "core/range.hpp"
#include "track/cells/terrain.hpp"

#include <algorithm>
#include <vector>

namespace rally86 {

/// More moves than any route on any map takes.
inline constexpr int no_way = 30'000;

/// The fewest turns between some cells and each open cell. On plain road a turn is one move.
///
/// For speed it makes the steps onto plain road from a whole set of cells at once, and only the
/// passages one by one. A test holds it to `Terrain::move`.
class Reach {
public:
    /// Counts the moves of a car that starts on one of `starts`.
    static Reach from(const Terrain& terrain, const CellSet& starts) {
        return {terrain, starts, Way::outwards};
    }
    /// Counts the moves of a car that has to get to one of `targets`.
    /// With `far_enough`, the search ends when it has come to that cell.
    static Reach to(const Terrain& terrain, const CellSet& targets,
                    std::optional<Point> far_enough = {}) {
        return {terrain, targets, Way::inwards, far_enough};
    }

    /// The count for a cell, or `no_way`.
    int moves_at(Point cell) const;
    /// The count at the end of a move. On plain road, `before`, the count at its start, saves a
    /// search.
    int moves_after(Move move, int before) const;
    /// A move on a quickest way: of those, the one that heads most directly for `aim`.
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
    enum class Way : std::uint8_t { outwards, inwards };

    Reach(const Terrain& terrain, const CellSet& cells, Way way,
          std::optional<Point> far_enough = {});
    void search_plain_road(const CellSet& open, std::optional<Point> far_enough);
    void search_with_passages(const Terrain& terrain, Way way, std::optional<Point> far_enough);

    bool has_passages_ = false;

    std::vector<CellSet> waves_; // Each holds all that came before it.
};

/// The cells that a car can drive to from `start`.
CellSet flood(const Terrain& terrain, Point start);

/// The same with every cell that it can roll over on the way, such as a ramp, but cannot stop on.
CellSet flood_in_passing(const Terrain& terrain, Point start);

} // namespace rally86
