#pragma once

#include "core/grid.hpp"
#include "core/rgba.hpp"
#include "track/trace/curve.hpp"

#include <span>

namespace rally86 {

inline constexpr Rgba black_ink{0, 0, 0};
inline constexpr Rgba white_ink{255, 255, 255};

/// A square picture to draw on. Places and widths are in hundredths of its side.
class Sketch {
public:
    explicit Sketch(Rgba paper = white_ink, int side = 300)
        : pixels_({side, side}, paper), scale_(side / 100.0) {}

    const Grid<Rgba>& pixels() const { return pixels_; }

    /// An open line with smooth edges. A line of one point is a disc.
    Sketch& line(std::span<const Vec> points, double width, Rgba ink = black_ink) {
        Vec from = points.front();
        for (const Vec to : points) {
            segment(from * scale_, to * scale_, width * scale_ / 2, ink);
            from = to;
        }
        return *this;
    }
    Sketch& loop(Curve points, double width, Rgba ink = black_ink) {
        points.push_back(points.front());
        return line(points, width, ink);
    }
    /// The two edges of a road, on white paper.
    Sketch& outlines(const Curve& points, double width) {
        return loop(points, width + 1).loop(points, width, white_ink);
    }

private:
    void segment(Vec from, Vec to, double radius, Rgba ink) {
        const CurveBounds bounds = bounds_of({from, to});
        const Vec margin{radius + 1, radius + 1};
        const Point corner = square_at(bounds.least - margin);
        const Point span = square_at(bounds.most + margin) - corner + Point{1, 1};
        const Vec along = normalised(to - from);
        for (const Point at : intersection({corner.x, corner.y, span.x, span.y}, pixels_.area())) {
            const Vec way = centre_of_square(at) - from;
            const double reach = std::clamp(dot_product(way, along), 0.0, magnitude(to - from));
            const double cover = std::min(radius + 0.5 - magnitude(way - along * reach), 1.0);
            if (cover > 0) {
                const bool is_clear = pixels_[at].alpha == 0;
                pixels_[at] = is_clear ? ink : mix(pixels_[at], ink, static_cast<int>(100 * cover));
            }
        }
    }

    Grid<Rgba> pixels_;
    double scale_;
};

/// A smooth loop near some corners.
inline Curve loop_round(const Curve& corners) {
    return averaged(resampled(corners, 180), 2);
}

/// A circuit with a long straight at the bottom, a deep bay at the top right, and a tight hairpin.
inline Curve sample_circuit() {
    return loop_round({{8, 72},
                       {8, 60},
                       {26, 52},
                       {22, 30},
                       {44, 26},
                       {56, 34},
                       {52, 56},
                       {68, 58},
                       {74, 30},
                       {80, 30},
                       {80, 56},
                       {92, 62},
                       {90, 72}});
}

} // namespace rally86
