#pragma once

#include "race/boost.hpp"
#include "track/course.hpp"

namespace rally86 {

struct Car {
    Point at;
    int score = 0;
    int stall = 0;
    /// It shows as `*`, which lasts until the half-turn on which it may move again.
    bool wrecked = false;
    int crashes = 0;
    Boost boost = {};
    /// Followed under classic rules too, where it scores nothing, for the computer to drive by.
    LapProgress lap = {};

    friend bool operator==(const Car&, const Car&) = default;
};

} // namespace rally86
