#include "track/trace/skeleton.hpp"

#include "core/range.hpp"

#include <limits>

namespace rally86 {

namespace {

/// True if erasing a pixel neither parts the ink nor joins two pieces of paper.
bool is_simple_pixel(const ToneMap& bitmap, Point pixel) {
    const auto is_paper = [&](Point step) { return bitmap[pixel + step] == Tone::paper; };
    // Yokoi's connectivity number.
    int pieces = 0;
    for (const Point side : straight_steps) {
        const Point next{-side.y, side.x};
        pieces += is_paper(side) && !(is_paper(side + next) && is_paper(next)) ? 1 : 0;
    }
    return pieces == 1;
}

/// Erases pixels from the shallowest on. Loose ends shrink back until they are `end_depth` deep.
ToneMap thinned(ToneMap bitmap, const Grid<int>& depths, int end_depth) {
    std::vector<std::vector<Point>> by_depth(
        static_cast<std::size_t>(std::ranges::max(depths.values())) + 1);
    for (const Point pixel : ink_pixels_of(bitmap)) {
        item(by_depth, depths[pixel]).push_back(pixel);
    }
    for (int depth = 0; depth < count_of(by_depth); ++depth) {
        std::vector<Point>& queue = item(by_depth, depth);
        for (int next = 0; next < count_of(queue); ++next) {
            const Point pixel = item(queue, next);
            if (bitmap[pixel] == Tone::paper || !is_simple_pixel(bitmap, pixel) ||
                (depths[pixel] >= end_depth && ink_beside(bitmap, pixel) == 1)) {
                continue;
            }
            bitmap[pixel] = Tone::paper;
            for (const Point step : all_steps) {
                if (bitmap[pixel + step] == Tone::ink && depths[pixel + step] <= depth) {
                    queue.push_back(pixel + step);
                }
            }
        }
    }
    return bitmap;
}

} // namespace

BandSkeleton skeleton_of(const ToneMap& band) {
    Grid<int> depths = depths_in(band, Tone::ink);
    std::vector<int> along_loops;
    for (const Point pixel :
         ink_pixels_of(thinned(band, depths, std::numeric_limits<int>::max()))) {
        along_loops.push_back(depths[pixel]);
    }
    std::ranges::sort(along_loops);
    const int usual = along_loops[along_loops.size() / 2];
    ToneMap lines = thinned(band, depths, static_cast<int>(usual * two_roads_width) + 2);
    return {std::move(lines), std::move(depths), 1.0 * usual / depth_per_pixel};
}

std::vector<Point> ink_pixels_of(const ToneMap& bitmap) {
    std::vector<Point> pixels;
    for (const Point at : bitmap.area()) {
        if (bitmap[at] == Tone::ink) {
            pixels.push_back(at);
        }
    }
    return pixels;
}

int ink_beside(const ToneMap& bitmap, Point pixel) {
    return static_cast<int>(std::ranges::count_if(
        all_steps, [&](Point step) { return bitmap[pixel + step] == Tone::ink; }));
}

} // namespace rally86
