#include "input/stick.hpp"

#include <cmath>
#include <numbers>

namespace rally86 {

Point stick_step(Point stick, int dead_zone, Point previous) {
    constexpr int slack_travel = 5;
    constexpr double sector_edge = std::numbers::pi / 8;
    constexpr double slack_angle = std::numbers::pi / 36;

    const bool moving = previous != Point{};
    const double travel = std::hypot(stick.x, stick.y);
    if (travel < dead_zone - (moving ? slack_travel : 0)) {
        return {};
    }
    const auto closeness = [&](Point step) {
        return dot(stick, step) / (travel * std::hypot(step.x, step.y));
    };
    if (moving && closeness(previous) > std::cos(sector_edge + slack_angle)) {
        return previous;
    }
    return std::ranges::max(all_steps, {}, closeness);
}

} // namespace rally86
