#pragma once

#include "bench/bench.hpp"
#include "support/maps.hpp"

namespace rally86 {

/// The milliseconds that 1,000 Rally races of hard against hard take.
inline double time_thousand_races() {
    return milliseconds_of([] {
        for (Seed seed = 1; seed <= 1000; ++seed) {
            simulate({.seed = seed}, {{Level::hard, Level::hard}});
        }
    });
}

} // namespace rally86
