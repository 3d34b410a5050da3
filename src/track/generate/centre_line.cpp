#include "track/generate/centre_line.hpp"

#include "core/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace rally86 {

namespace {

using Outline = std::vector<RoadPoint>;

/// Where the centre line may go, with room for the road on each side.
Rect room_for(const RoadStyle& style) {
    return generated_pixels.inset(style.radii.most + 9, style.radii.most + 10);
}

/// A point of a closed line, by an index that may have gone round.
const RoadPoint& round_item(const Outline& line, int index) {
    return item(line, wrap(index, count_of(line)));
}

RoadPoint between(RoadPoint from, RoadPoint to, int part, int whole) {
    const Point span = to.at - from.at;
    return {from.at + Point{span.x * part / whole, span.y * part / whole},
            from.radius + (to.radius - from.radius) * part / whole};
}

/// How a patch surrounds a block.
struct Neighbours {
    /// The unbroken runs of filled blocks among the eight round it.
    int runs = 0;
    /// The filled blocks that touch it by a side.
    int sides = 0;
};

Neighbours neighbours_of(Point block, const Grid<char>& patch) {
    constexpr std::array<Point, 8> ring{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const auto filled = [&](int index) {
        return patch.value_or(block + item(ring, index % count_of(ring)), 0) != 0;
    };
    Neighbours found;
    for (int index = 0; index < count_of(ring); ++index) {
        if (filled(index) && !filled(index + 1)) {
            ++found.runs;
        }
        if (filled(index) && !is_diagonal(item(ring, index))) {
            ++found.sides;
        }
    }
    return found;
}

/// Grows a patch of blocks like a tree, each new one touching just one other by a side. That gives
/// it arms, and the road round an arm or between two is a hairpin.
Grid<char> random_patch(Size size, Random& random) {
    Grid<char> patch{size};
    patch[{random.below(size.width), random.below(size.height)}] = 1;
    int wanted = size.width * size.height * random.within({52, 72}) / 100;
    for (int attempt = 0; attempt < 400 && wanted > 1; ++attempt) {
        const Point block{random.below(size.width), random.below(size.height)};
        const auto [runs, sides] = neighbours_of(block, patch);
        // With one run of neighbours, a block neither closes a hole nor touches by a corner.
        const bool fits = patch[block] == 0 && runs == 1;
        if (fits && (sides == 1 || (sides == 2 && random.chance(8)))) {
            patch[block] = 1;
            --wanted;
        }
    }
    return patch;
}

/// The corners of a patch, clockwise, as crossings of its grid.
std::vector<Point> corners_of(const Grid<char>& patch) {
    // For each of the straight steps from a crossing: the block on its right.
    constexpr std::array<Point, 4> on_right{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    const auto first =
        static_cast<int>(std::ranges::find(patch.values(), 1) - patch.values().begin());
    const Point start{first % patch.size().width, first / patch.size().width};
    std::vector<Point> corners{start};
    int way = 0;
    for (Point at = start + straight_steps[0]; at != start; at = at + item(straight_steps, way)) {
        const auto filled = [&](int side) {
            return patch.value_or(at + item(on_right, wrap(side, 4)), 0) != 0;
        };
        const bool turns_left = filled(way - 1);
        const bool turns_right = !filled(way);
        if (turns_left || turns_right) {
            corners.push_back(at);
            way = wrap(turns_left ? way - 1 : way + 1, 4);
        }
    }
    return corners;
}

/// Stretches corners over the screen. Some are pushed aside, and some left out for a diagonal.
Outline spread(const std::vector<Point>& corners, const RoadStyle& style, Random& random) {
    const Rect room = room_for(style);
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    Outline outline;
    bool left_out = true;
    for (const Point corner : corners) {
        left_out = !left_out && corners.size() > 6 && random.chance(style.diagonals);
        Point at{room.width * (corner.x - left.x) / (right.x - left.x),
                 room.height * (corner.y - top.y) / (bottom.y - top.y)};
        const int push_x = random.chance(40) ? random.within({-30, 30}) : 0;
        const int push_y = random.chance(20) ? random.within({-24, 24}) : 0;
        at = {Range{0, room.width}.clamp(at.x + push_x),
              Range{0, room.height}.clamp(at.y + push_y)};
        if (!left_out) {
            outline.push_back({room.corner() + at, random.within(style.radii)});
        }
    }
    return outline;
}

/// Puts a narrow kink into some of the long level straights.
Outline with_chicanes(const Outline& outline, const RoadStyle& style, Random& random) {
    const Rect room = room_for(style);
    Outline result;
    for (int index = 0; index < count_of(outline); ++index) {
        const RoadPoint from = item(outline, index);
        const RoadPoint to = round_item(outline, index + 1);
        result.push_back(from);
        const int length = std::abs(to.at.x - from.at.x);
        if (length > 190 && random.chance(style.chicanes)) {
            const int middle = random.within({90, length - 90});
            const int inwards = from.at.y < room.y + room.height / 2 ? 1 : -1;
            for (const Point kink : {Point{-48, 0}, Point{-14, 38}, Point{14, 38}, Point{48, 0}}) {
                const Point on_straight = between(from, to, middle + kink.x, length).at;
                result.push_back({.at = on_straight + Point{0, kink.y * inwards},
                                  .radius = style.radii.least + 1});
            }
        }
    }
    return result;
}

/// Rounds each corner by its own amount, and fills in the points between.
Outline rounded(const Outline& outline, const RoadStyle& style, Random& random) {
    constexpr int spacing = 4;
    Outline sparse;
    for (int index = 0; index < count_of(outline); ++index) {
        const RoadPoint corner = item(outline, index);
        const int reach = random.within(style.bend_reach);
        const auto towards = [&](RoadPoint neighbour) {
            const int length = std::max(distance(corner.at, neighbour.at), 1);
            return between(corner, neighbour, std::min(reach, length / 2), length);
        };
        const RoadPoint in = towards(round_item(outline, index - 1));
        const RoadPoint out = towards(round_item(outline, index + 1));
        constexpr int parts = 6;
        for (int part = 0; part <= parts; ++part) {
            // A quadratic Bézier curve, with the corner as its control point.
            const RoadPoint entering = between(in, corner, part, parts);
            const RoadPoint leaving = between(corner, out, part, parts);
            sparse.push_back(between(entering, leaving, part, parts));
        }
    }
    Outline dense;
    for (int index = 0; index < count_of(sparse); ++index) {
        const RoadPoint to = round_item(sparse, index + 1);
        const int length = distance(item(sparse, index).at, to.at);
        for (int along = 0; along < length; along += spacing) {
            dense.push_back(between(item(sparse, index), to, along, length));
        }
    }
    return dense;
}

} // namespace

std::vector<RoadPoint> random_centre_line(const RoadStyle& style, Random& random) {
    const Size blocks{random.within(style.blocks_across), style.blocks_down};
    const Outline corners = spread(corners_of(random_patch(blocks, random)), style, random);
    return rounded(with_chicanes(corners, style, random), style, random);
}

} // namespace rally86
