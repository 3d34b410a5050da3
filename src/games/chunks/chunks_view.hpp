#pragma once

#include "games/chunks/chunks_rules.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws the board, and moves its tiles a cell of the screen at a time: down first, then left.
class ChunksView {
public:
    static constexpr Size tile_cells{4, 2};
    static constexpr Rect area{7, 3, chunks_size.width* tile_cells.width,
                               chunks_size.height* tile_cells.height};

    void start_motion(std::vector<TileMove> moves);
    void tick();
    bool moving() const { return !moves_.empty(); }

    void draw(Canvas& canvas, const ChunksBoard& board, const std::vector<Point>& lit_group,
              Point cursor) const;

private:
    /// Where a moving tile is on the screen just now.
    Point place_of(TileMove move) const;

    std::vector<TileMove> moves_;
    int deepest_fall_ = 0;
    int ticks_ = 0;
};

} // namespace rally86
