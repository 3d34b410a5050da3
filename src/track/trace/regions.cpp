#include "track/trace/regions.hpp"

#include "core/range.hpp"

#include <utility>

namespace rally86 {

namespace {

constexpr int no_region = -1;

/// Gives the next index to the region that begins at `first`, a run of a row at a time.
BitmapRegion flood_region(const ToneMap& bitmap, Point first, RegionMap& map) {
    const Tone tone = bitmap[first];
    const int corners = tone == Tone::ink ? 1 : 0;
    const auto is_new = [&](Point at) {
        return bitmap.contains(at) && bitmap[at] == tone && map.index_at[at] == no_region;
    };
    BitmapRegion region{tone, map.index_at.value_or(first - Point{0, 1}, 0)};
    Point least = first;
    Point most = first;
    std::vector<Point> seeds{first};
    while (!seeds.empty()) {
        const auto [x, y] = seeds.back();
        seeds.pop_back();
        if (!is_new({x, y})) {
            continue;
        }
        int left = x;
        while (is_new({left - 1, y})) {
            --left;
        }
        int right = left;
        for (; is_new({right, y}); ++right) {
            map.index_at[{right, y}] = count_of(map.regions);
        }
        region.area += right - left;
        least.x = std::min(least.x, left);
        most = {std::max(most.x, right), std::max(most.y, y + 1)};
        for (const int row : {y - 1, y + 1}) {
            bool in_run = false;
            for (int column = left - corners; column < right + corners; ++column) {
                if (!std::exchange(in_run, is_new({column, row})) && in_run) {
                    seeds.push_back({column, row});
                }
            }
        }
    }
    region.bounds = {least.x, least.y, most.x - least.x, most.y - least.y};
    return region;
}

} // namespace

// A chamfer distance transform: one sweep down the picture, and one back up.
Grid<int> depths_in(const ToneMap& bitmap, Tone tone) {
    constexpr int per_diagonal = 4;
    const auto [width, height] = bitmap.size();
    Grid<int> depths{bitmap.size()};
    for (const Point at : bitmap.area()) {
        depths[at] = bitmap[at] == tone ? (width + height) * depth_per_pixel : 0;
    }
    const auto lower = [&depths](Point at, int back) {
        if (int& depth = depths[at]; depth > 0) {
            const int straight = std::min(depths[{at.x + back, at.y}], depths[{at.x, at.y + back}]);
            const int diagonal =
                std::min(depths[{at.x - 1, at.y + back}], depths[{at.x + 1, at.y + back}]);
            depth = std::min({depth, straight + depth_per_pixel, diagonal + per_diagonal});
        }
    };
    const Rect inner = bitmap.area().inset(1, 1);
    for (const Point at : inner) {
        lower(at, -1);
    }
    for (const Point at : inner) {
        lower(Point{width - 1, height - 1} - at, 1);
    }
    return depths;
}

RegionMap regions_of(const ToneMap& bitmap) {
    RegionMap map{{}, Grid<int>{bitmap.size(), no_region}};
    for (const Point at : bitmap.area()) {
        if (map.index_at[at] == no_region) {
            map.regions.push_back(flood_region(bitmap, at, map));
        }
    }
    return map;
}

std::vector<RegionGirth> girths_of(const ToneMap& bitmap, const RegionMap& map, Tone tone) {
    const Grid<int> depths = depths_in(bitmap, tone);
    std::vector<std::int64_t> sums(map.regions.size());
    std::vector<int> deepest(map.regions.size());
    for (const Point at : bitmap.area()) {
        const int index = map.index_at[at];
        item(sums, index) += depths[at];
        item(deepest, index) = std::max(item(deepest, index), depths[at]);
    }
    std::vector<RegionGirth> girths;
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const double mean =
            static_cast<double>(sums[index]) / map.regions[index].area / depth_per_pixel;
        // Across a strip, the depths run from 1 to half its width and back.
        girths.push_back({1.0 * deepest[index] / depth_per_pixel, std::max(4 * mean - 2, 1.0)});
    }
    return girths;
}

} // namespace rally86
