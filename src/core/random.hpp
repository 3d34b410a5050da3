#pragma once

#include "core/range.hpp"

#include <cstdint>

namespace rally86 {

using Seed = std::uint64_t;

/// SplitMix64. The standard distributions differ between libraries, and these numbers must not:
/// replays, generated circuits and numbered boards depend on them.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// A number from 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }
    constexpr int within(Range range) { return range.least + below(range.most - range.least + 1); }
    /// True `percent` times in a hundred.
    constexpr bool chance(int percent) { return below(100) < percent; }
    /// One element of a container that is not empty.
    constexpr auto pick(const auto& container) {
        return item(container, below(count_of(container)));
    }

    /// A seed that continues the sequence from here.
    constexpr Seed state() const { return state_; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t state_;
};

} // namespace rally86
