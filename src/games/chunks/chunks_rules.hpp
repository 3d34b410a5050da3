#pragma once

#include "core/grid.hpp"
#include "core/random.hpp"

#include <cstdint>
#include <vector>

namespace rally86 {

enum class ChunksTile : std::uint8_t { none, disc, diamond, square, cross };

inline constexpr Size chunks_size{16, 11};
inline constexpr std::array all_tiles{ChunksTile::disc, ChunksTile::diamond, ChunksTile::square,
                                      ChunksTile::cross};

using ChunksBoard = Grid<ChunksTile>;

/// The tiles that choosing a cell would remove: none for an empty cell or a single tile.
std::vector<Point> group_at(const ChunksBoard& board, Point cell);

constexpr int worth_of(int tiles) {
    return tiles < 2 ? 0 : (tiles - 1) * (tiles - 1);
}

/// Where a tile that stays has gone.
struct TileMove {
    Point from;
    Point to;
};

/// Removes a group. Tiles fall, and then columns close up to the left. Returns a move for every
/// tile that is left, even one that keeps its place.
std::vector<TileMove> remove_group(ChunksBoard& board, const std::vector<Point>& group);

struct ChunksGame {
    /// The next level has the next number.
    Seed board_number = 1;
    ChunksBoard board;
    int level = 1;
    int score = 0;

    /// Plays a cell, and deals the next board if that empties this one. Gives the tiles' moves.
    std::vector<TileMove> choose(Point cell);
    /// True if no group is left to remove.
    bool over() const;
};

ChunksGame new_chunks_game(Seed board_number);

} // namespace rally86
