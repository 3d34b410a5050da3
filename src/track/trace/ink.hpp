#pragma once

#include "core/grid.hpp"
#include "core/rgba.hpp"
#include "track/trace/curve.hpp"

namespace rally86 {

/// The colours that a picture may be drawn on, the likeliest first. There is a second where a
/// sheet lies within margins of another colour.
std::vector<Rgba> paper_colours_of(const Grid<Rgba>& pixels);

/// The part of a picture that has something drawn on it, at a size that is quick to work on.
struct InkSheet {
    /// How far each pixel is from the paper's colour, from 0 to 255. The edge is blank.
    Grid<std::uint8_t> contrast;
    /// The picture's pixels along each side of one of these.
    int scale = 1;
    /// The picture's pixel at the top left corner.
    Point origin;

    Vec in_picture(Vec place) const { return place * scale + Vec{1.0 * origin.x, 1.0 * origin.y}; }
};

/// The faintest mark that can be ink.
inline constexpr int faintest_ink = 24;

/// Shrinking keeps the strongest mark of each block, so that the finest line stays whole.
InkSheet ink_on(const Grid<Rgba>& pixels, Rgba paper);

} // namespace rally86
