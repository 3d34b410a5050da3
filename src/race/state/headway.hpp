#pragma once

#include "core/checksum.hpp"

#include <algorithm>

namespace rally86 {

/// How long a car has come no nearer to its next point.
class Headway {
public:
    /// After so many turns without gaining ground, a car is no longer racing but blocking.
    static constexpr int patience = 25;

    bool stuck() const { return turns_without_gain_ == patience; }

    /// There is a new point to drive to, so many moves away. That alone gains no ground.
    void aim(int moves) { nearest_ = moves; }

    /// Ends a turn of the car, so many moves from the point. Returns whether it gained ground.
    bool observe(int moves) {
        const bool gained = moves < nearest_;
        turns_without_gain_ = gained ? 0 : std::min(turns_without_gain_ + 1, patience);
        nearest_ = std::min(nearest_, moves);
        return gained;
    }

    void reach_point() { turns_without_gain_ = 0; }

    void add_to(Checksum& sum) const {
        const auto& [nearest, turns_without_gain] = *this;
        sum.add_all(nearest, turns_without_gain);
    }

    friend bool operator==(Headway, Headway) = default;

private:
    int nearest_ = 0;
    int turns_without_gain_ = 0;
};

} // namespace rally86
