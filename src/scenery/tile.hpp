#pragma once

#include "ui/canvas.hpp"

namespace rally86 {

/// The pixels of one cell, in any number of colours.
class Tile {
public:
    explicit Tile(Rgba colour = {}) { pixels_.fill(colour); }

    Rgba& operator[](Point pixel) { return item(pixels_, pixel.y * cell_size.width + pixel.x); }
    Rgba operator[](Point pixel) const {
        return item(pixels_, pixel.y * cell_size.width + pixel.x);
    }

    /// The cell that comes nearest with two of the tile's colours. The commoner is its paper.
    Cell in_two_colours() const;

private:
    std::array<Rgba, std::size_t{cell_size.width} * cell_size.height> pixels_;
};

} // namespace rally86
