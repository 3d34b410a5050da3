#include "track/trace/road_graph.hpp"

#include <optional>

namespace rally86 {

namespace {

/// The skeleton's pixels near its forks. Lines bend there, and a crossing is often two forks.
ToneMap junction_zones(const BandSkeleton& skeleton, const std::vector<Point>& pixels) {
    std::vector<Point> wave;
    std::ranges::copy_if(pixels, std::back_inserter(wave),
                         [&](Point pixel) { return ink_beside(skeleton.lines, pixel) > 2; });
    ToneMap zones{skeleton.lines.size()};
    if (wave.empty()) {
        zones[pixels.front()] = Tone::ink;
    }
    for (int steps = 0; steps < 2 * skeleton.radius + 4; ++steps) {
        std::vector<Point> next;
        for (const Point pixel : wave) {
            if (skeleton.lines[pixel] == Tone::ink && zones[pixel] == Tone::paper) {
                zones[pixel] = Tone::ink;
                for (const Point step : all_steps) {
                    next.push_back(pixel + step);
                }
            }
        }
        wave = std::move(next);
    }
    return zones;
}

/// Follows a line from one of its ends, and erases it.
std::vector<Point> take_line(ToneMap& lines, Point end) {
    std::vector<Point> line{end};
    for (;;) {
        const Point last = line.back();
        lines[last] = Tone::paper;
        const auto step = std::ranges::find_if(
            all_steps, [&](Point way) { return lines[last + way] == Tone::ink; });
        if (step == all_steps.end()) {
            return line;
        }
        line.push_back(last + *step);
    }
}

/// The middle of the road that runs along one side of a thick line: 1 is right, and -1 left.
std::vector<Vec> side_of_line(const BandSkeleton& skeleton, const std::vector<Point>& line,
                              int side) {
    const Range indexes{0, count_of(line) - 1};
    const int reach = static_cast<int>(skeleton.radius) + 4;
    std::vector<Vec> points;
    for (int index = 0; index < count_of(line); ++index) {
        const Vec along = normalised(centre_of_square(item(line, indexes.clamp(index + reach))) -
                                     centre_of_square(item(line, indexes.clamp(index - reach))));
        const Point pixel = item(line, index);
        const double offset = std::max(skeleton.radius_at(pixel) - skeleton.radius, 1.5);
        points.push_back(centre_of_square(pixel) + Vec{-along.y, along.x} * (side * offset));
    }
    return points;
}

/// The one or two roads that a line stands for. A line with a loose end has no junction `to`.
std::vector<GraphRoad> roads_along(const BandSkeleton& skeleton, const std::vector<Point>& line,
                                   int from, std::optional<int> to) {
    std::vector<double> radii;
    radii.reserve(line.size());
    for (const Point pixel : line) {
        radii.push_back(skeleton.radius_at(pixel));
    }
    std::ranges::sort(radii);
    const double thickness = radii[radii.size() / 2] / skeleton.radius;
    const double worth = count_of(line) * std::min(thickness, 1.0);
    if (thickness < two_roads_width) {
        return to ? std::vector<GraphRoad>{{side_of_line(skeleton, line, 0), from, *to, worth}}
                  : std::vector<GraphRoad>{};
    }
    std::vector<Vec> left = side_of_line(skeleton, line, -1);
    std::vector<Vec> right = side_of_line(skeleton, line, 1);
    if (to) {
        return {{std::move(left), from, *to, worth}, {std::move(right), from, *to, worth}};
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    return {{std::move(left), from, from, 2 * worth}};
}

} // namespace

RoadGraph road_graph_of(const BandSkeleton& skeleton) {
    const std::vector<Point> pixels = ink_pixels_of(skeleton.lines);
    const ToneMap zones = junction_zones(skeleton, pixels);
    const RegionMap map = regions_of(zones);
    RoadGraph graph{{}, std::vector<GraphJunction>(map.regions.size())};
    ToneMap lines = skeleton.lines;
    for (const Point pixel : pixels) {
        if (zones[pixel] == Tone::ink) {
            const int index = map.index_at[pixel];
            auto& [middle, thickness] = item(graph.junctions, index);
            middle = middle + centre_of_square(pixel) * (1.0 / item(map.regions, index).area);
            // Half a pixel is only rounding, but would be much of a thin line.
            thickness = std::max(thickness, (skeleton.radius_at(pixel) - 0.5) / skeleton.radius);
            lines[pixel] = Tone::paper;
        }
    }
    const auto junctions_beside = [&](Point pixel) {
        std::vector<int> found;
        for (const Point step : all_steps) {
            if (zones[pixel + step] == Tone::ink) {
                found.push_back(map.index_at[pixel + step]);
            }
        }
        return found;
    };
    for (const Point pixel : pixels) {
        const std::vector<int> before = junctions_beside(pixel);
        if (lines[pixel] == Tone::paper || before.empty()) {
            continue;
        }
        const std::vector<Point> line = take_line(lines, pixel);
        const std::vector<int> after = junctions_beside(line.back());
        const bool is_loose = ink_beside(skeleton.lines, line.back()) == 1;
        std::ranges::move(roads_along(skeleton, line, before.front(),
                                      is_loose ? std::nullopt : std::optional{after.back()}),
                          std::back_inserter(graph.roads));
    }
    return graph;
}

} // namespace rally86
