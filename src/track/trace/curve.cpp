#include "track/trace/curve.hpp"

namespace rally86 {

namespace {

bool is_straight_within(const Curve& curve, CurveSpan span, double tolerance) {
    const Vec start = item_round(curve, span.first);
    const Vec along = normalised(item_round(curve, span.first + span.steps) - start);
    for (int step = 1; step < span.steps; ++step) {
        const Vec way = item_round(curve, span.first + step) - start;
        if (std::abs(cross_product(along, way)) > tolerance) {
            return false;
        }
    }
    return true;
}

} // namespace

bool segments_cross(Vec a, Vec b, Vec c, Vec d) {
    const auto is_left = [](Vec from, Vec to, Vec place) {
        return cross_product(to - from, place - from) < 0;
    };
    const auto overlap = [&](double Vec::* axis) {
        return std::max(a.*axis, b.*axis) >= std::min(c.*axis, d.*axis) &&
               std::max(c.*axis, d.*axis) >= std::min(a.*axis, b.*axis);
    };
    // Without the overlaps, rounding would make two far parts of one straight line cross.
    return overlap(&Vec::x) && overlap(&Vec::y) && is_left(a, b, c) != is_left(a, b, d) &&
           is_left(c, d, a) != is_left(c, d, b);
}

CurveBounds bounds_of(const Curve& curve) {
    const auto [left, right] = std::ranges::minmax(curve, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(curve, {}, &Vec::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

double perimeter_of(const Curve& curve) {
    double length = 0;
    for (int index = 0; index < count_of(curve); ++index) {
        length += magnitude(item_round(curve, index + 1) - item(curve, index));
    }
    return length;
}

double signed_area_of(const Curve& curve) {
    double area = 0;
    for (int index = 0; index < count_of(curve); ++index) {
        area += cross_product(item(curve, index), item_round(curve, index + 1)) / 2;
    }
    return area;
}

bool encloses(const Curve& curve, Vec place) {
    bool inside = false;
    Vec from = curve.back();
    for (const Vec to : curve) {
        if ((from.y > place.y) != (to.y > place.y) &&
            place.x < from.x + (to.x - from.x) * (place.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

Curve resampled(const Curve& curve, int count) {
    const double spacing = perimeter_of(curve) / count;
    Curve points;
    double next = 0; // How far along the present segment the next point lies.
    for (int index = 0; index < count_of(curve); ++index) {
        const Vec from = item(curve, index);
        const Vec way = item_round(curve, index + 1) - from;
        const double length = magnitude(way);
        while (next < length && count_of(points) < count) {
            points.push_back(from + way * (next / length));
            next += spacing;
        }
        next -= length;
    }
    return points;
}

Curve averaged(const Curve& curve, int reach) {
    const int count = count_of(curve);
    Vec sum;
    for (int index = -reach; index <= reach; ++index) {
        sum = sum + item_round(curve, index);
    }
    Curve means(curve.size());
    int entering = wrap(reach + 1, count);
    int leaving = wrap(-reach, count);
    for (Vec& mean : means) {
        mean = sum * (1.0 / (2 * reach + 1));
        sum = sum + item(curve, entering) - item(curve, leaving);
        entering = entering + 1 < count ? entering + 1 : 0;
        leaving = leaving + 1 < count ? leaving + 1 : 0;
    }
    return means;
}

std::vector<SelfCrossing> crossings_of(const Curve& curve) {
    const int count = count_of(curve);
    std::vector<SelfCrossing> crossings;
    for (int first = 0; first < count; ++first) {
        for (int second = first + 2; second < std::min(count, first + count - 1); ++second) {
            if (segments_cross(item(curve, first), item(curve, first + 1), item(curve, second),
                               item_round(curve, second + 1))) {
                crossings.push_back({first, second});
            }
        }
    }
    return crossings;
}

CurveSpan longest_straight_of(const Curve& curve) {
    const double tolerance = bounds_of(curve).extent() / 120;
    CurveSpan longest;
    for (int first = 0; first < count_of(curve); ++first) {
        while (2 * longest.steps < count_of(curve) &&
               is_straight_within(curve, {first, longest.steps + 1}, tolerance)) {
            longest = {first, longest.steps + 1};
        }
    }
    return longest;
}

} // namespace rally86
