#pragma once

#include "core/range.hpp"
#include "core/ticks.hpp"

#include <array>

namespace rally86 {

inline constexpr Range speeds{1, 9};
inline constexpr int default_speed = 5;

/// The length of half a turn.
constexpr Ticks beat_ticks(int speed) {
    constexpr std::array ticks{12, 10, 8, 7, 6, 5, 4, 3, 2};
    return item(ticks, speed - 1);
}

constexpr Ticks turn_ticks(int speed) {
    return 2 * beat_ticks(speed);
}

} // namespace rally86
