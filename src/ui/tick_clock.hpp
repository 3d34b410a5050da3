#pragma once

#include "core/ticks.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace rally86 {

/// Says how many ticks are due, so that the game runs at 120 a second whatever the display does.
class TickClock {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit TickClock(Time start) : start_(start) {}

    /// The ticks to run now. With input waiting, the next one may run early, so that a key is
    /// answered at once. After a long gap the missed time is dropped, not raced through.
    Ticks take_due(Time now, bool input_waiting) {
        constexpr std::int64_t longest_gap = ticks_per_second / 4;
        const std::int64_t passed = std::chrono::floor<Tick>(now - start_).count();
        const std::int64_t due =
            std::max<std::int64_t>(passed - taken_, input_waiting && passed == taken_ ? 1 : 0);
        taken_ += due;
        return due > longest_gap ? 1 : static_cast<Ticks>(due);
    }

    /// How far the time is past the last tick that was taken, from 0 to 1.
    double part_of_tick(Time now) const {
        using FineTick = std::chrono::duration<double, Tick::period>;
        return std::clamp(FineTick{now - start_ - Tick{taken_}}.count(), 0.0, 1.0);
    }

    Time next_tick() const { return start_ + std::chrono::ceil<Time::duration>(Tick{taken_ + 1}); }

private:
    using Tick = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

    Time start_;
    std::int64_t taken_ = 0;
};

} // namespace rally86
