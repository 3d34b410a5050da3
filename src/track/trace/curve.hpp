#pragma once

#include "core/point.hpp"
#include "core/range.hpp"

#include <cmath>
#include <vector>

namespace rally86 {

// Tracing uses only arithmetic and square roots, which every maths library rounds alike.

/// A place between pixels or cells, or the way from one such place to another.
struct Vec {
    double x = 0;
    double y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
    /// These two scale each axis by itself.
    friend constexpr Vec operator*(Vec a, Vec b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec operator/(Vec a, Vec b) { return {a.x / b.x, a.y / b.y}; }
};

constexpr double dot_product(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double cross_product(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

inline double magnitude(Vec way) {
    return std::sqrt(dot_product(way, way));
}

/// The same direction at length 1. Zero stays zero.
inline Vec normalised(Vec way) {
    const double length = magnitude(way);
    return length > 0 ? way * (1 / length) : way;
}

constexpr Vec to_vec(Size size) {
    return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

constexpr Vec centre_of_square(Point square) {
    return {square.x + 0.5, square.y + 0.5};
}

/// The pixel or the cell that a place lies in.
inline Point square_at(Vec place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

/// The step along a row or a column that is nearest to a direction.
inline Point straight_step_along(Vec way) {
    return std::abs(way.x) >= std::abs(way.y) ? Point{way.x > 0 ? 1 : -1, 0}
                                              : Point{0, way.y > 0 ? 1 : -1};
}

/// True if the segment from `a` to `b` crosses the one from `c` to `d`.
bool segments_cross(Vec a, Vec b, Vec c, Vec d);

/// A closed line: its last point leads back to its first.
using Curve = std::vector<Vec>;

/// The element of a closed list at any index.
constexpr decltype(auto) item_round(auto& list, int index) {
    return item(list, wrap(index, count_of(list)));
}

/// The steps between two indexes of a closed list, the shorter way round.
constexpr int steps_between(int one, int other, int count) {
    return std::min(wrap(one - other, count), wrap(other - one, count));
}

struct CurveBounds {
    Vec least;
    Vec most;

    Vec size() const { return most - least; }
    Vec centre() const { return (least + most) * 0.5; }
    double extent() const { return std::max(size().x, size().y); }
};

CurveBounds bounds_of(const Curve& curve);
double perimeter_of(const Curve& curve);
/// Positive for a curve that runs clockwise on screen.
double signed_area_of(const Curve& curve);
bool encloses(const Curve& curve, Vec place);

/// The same line in `count` evenly spaced points.
Curve resampled(const Curve& curve, int count);
/// Each point becomes the mean of those within `reach` places of it.
Curve averaged(const Curve& curve, int reach);

/// Where a curve crosses itself: the points at which the two segments begin, the lower first.
struct SelfCrossing {
    int first = 0;
    int second = 0;
};

std::vector<SelfCrossing> crossings_of(const Curve& curve);

/// The points from `first` to `first + steps`, going round at the end.
struct CurveSpan {
    int first = 0;
    int steps = 0;

    int middle() const { return first + steps / 2; }
};

/// For a curve whose points are evenly spaced.
CurveSpan longest_straight_of(const Curve& curve);

} // namespace rally86
