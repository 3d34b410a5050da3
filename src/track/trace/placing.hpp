#pragma once

#include "track/generate/brushes.hpp"
#include "track/trace/curve.hpp"

namespace rally86 {

/// The pixels of a cell on screen.
inline constexpr Vec cell_in_pixels = to_vec(pixels_per_cell);

/// The box for a centre line that keeps `margin` cells from the map's solid border.
constexpr CurveBounds map_within(Vec margin) {
    const Vec least = margin + Vec{1, 1};
    return {least, to_vec(generated_size) - least};
}

/// A centre line, turned and stretched to fill the map.
struct PlacedLine {
    /// In cells. The points match those of the picture's line one for one.
    Curve line;
    /// How unlike the picture and how small it is. One unit is about as bad as moving the whole
    /// line by a pixel of the screen.
    double cost = 0;
};

/// The line at every angle. None is a mirror image, and none is turned by over a quarter turn.
std::vector<PlacedLine> placings_of(const Curve& line, CurveSpan straight);

} // namespace rally86
