#pragma once

#include "track/trace/regions.hpp"

namespace rally86 {

/// A band thinned to lines one pixel wide along its middle. Ticks, arrows and other loose ends are
/// gone, but not an end that is thicker than the road: that is a hairpin whose sides have merged.
struct BandSkeleton {
    ToneMap lines;
    /// The band's, in thirds of a pixel.
    Grid<int> depths;
    /// The usual half width of the band, in pixels.
    double radius = 0;

    double radius_at(Point pixel) const { return 1.0 * depths[pixel] / depth_per_pixel; }
};

/// A stretch of the band that is this many times as wide as usual is two roads side by side.
inline constexpr double two_roads_width = 1.35;

BandSkeleton skeleton_of(const ToneMap& band);

/// The ink pixels, in reading order.
std::vector<Point> ink_pixels_of(const ToneMap& bitmap);

/// Those of the eight pixels round one that are ink.
int ink_beside(const ToneMap& bitmap, Point pixel);

} // namespace rally86
