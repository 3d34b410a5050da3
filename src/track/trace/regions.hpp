#pragma once

#include "core/grid.hpp"

#include <cstdint>

namespace rally86 {

enum class Tone : std::uint8_t { paper, ink };

/// A picture in two tones. Its edge is all paper.
using ToneMap = Grid<Tone>;

/// Depths are counted in thirds of a pixel, so that a diagonal step is a whole number too.
inline constexpr int depth_per_pixel = 3;

/// For each pixel of one tone, how far it is from the nearest of the other. The rest have 0.
Grid<int> depths_in(const ToneMap& bitmap, Tone tone);

/// Joined pixels of one tone. Ink is joined by its corners too, and paper only by its sides.
struct BitmapRegion {
    Tone tone = Tone::paper;
    /// The region that surrounds this one. The first region is the outside, and is its own parent.
    int parent = 0;
    Rect bounds = {};
    int area = 0;

    int extent() const { return std::max(bounds.width, bounds.height); }
};

struct RegionMap {
    /// A region comes after its parent.
    std::vector<BitmapRegion> regions;
    Grid<int> index_at;
};

RegionMap regions_of(const ToneMap& bitmap);

/// How thick a region is, in pixels.
struct RegionGirth {
    /// The radius of the largest disc that fits in it.
    double radius = 0;
    /// Its width, if it is a strip.
    double width = 0;
};

/// For each region. Only those of the given tone are measured.
std::vector<RegionGirth> girths_of(const ToneMap& bitmap, const RegionMap& map, Tone tone);

} // namespace rally86
