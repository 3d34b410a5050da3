#include "track/trace/placing.hpp"

namespace rally86 {

namespace {

/// A rotation is a unit vector: the cosine and the sine of its angle.
Vec rotated_by(Vec place, Vec rotation) {
    return {place.x * rotation.x - place.y * rotation.y,
            place.x * rotation.y + place.y * rotation.x};
}

PlacedLine placed_at(Curve line, CurveSpan straight, Vec rotation) {
    constexpr double most_stretch = 1.6;
    constexpr CurveBounds room = map_within({3, 2});
    for (Vec& place : line) {
        place = rotated_by(place, rotation);
    }
    const CurveBounds bounds = bounds_of(line);
    const Vec filling = room.size() * cell_in_pixels / (bounds.size() + Vec{1, 1});
    const Vec scale{std::min(filling.x, filling.y * most_stretch),
                    std::min(filling.y, filling.x * most_stretch)};
    for (Vec& place : line) {
        place = room.centre() + (place - bounds.centre()) * scale / cell_in_pixels;
    }
    const double stretch = std::max(scale.x / scale.y, scale.y / scale.x) - 1;
    const double unused = 1 - scale.x * scale.y / (filling.x * filling.y);
    const double turn = magnitude(rotation - Vec{1, 0});
    // A straight along a row has no steps in its walls.
    const Vec way = normalised(item_round(line, straight.first + straight.steps) -
                               item_round(line, straight.first));
    const double slant = std::min(std::abs(way.y) * 8, 1.0);
    return {std::move(line), 6 * stretch + 10 * unused + 2.5 * turn + 1.5 * slant};
}

} // namespace

std::vector<PlacedLine> placings_of(const Curve& line, CurveSpan straight) {
    constexpr Vec five_degrees{0.9961946980917455, 0.08715574274765817};
    constexpr int steps_in_quarter_turn = 18;
    const Vec way = normalised(item_round(line, straight.first + straight.steps) -
                               item_round(line, straight.first));
    const Vec levelling = Vec{way.x, -way.y} * (way.x < 0 ? -1 : 1);
    std::vector<PlacedLine> placings{placed_at(line, straight, levelling),
                                     placed_at(line, straight, {1, 0})};
    Vec heading{1, 0};
    for (int step = 0; step < steps_in_quarter_turn; ++step) {
        heading = rotated_by(heading, five_degrees);
        placings.push_back(placed_at(line, straight, heading));
        placings.push_back(placed_at(line, straight, {heading.x, -heading.y}));
    }
    return placings;
}

} // namespace rally86
