#pragma once

#include "core/checksum.hpp"

#include <algorithm>
#include <optional>

namespace rally86 {

/// Where a car started on a circuit, and when it last gained ground.
class GroundGained {
public:
    /// A car that has gone astray gains ground again once it has made up more than so many moves.
    /// Rocking to and fro does not do that.
    static constexpr int moves_to_make_up = 5;

    /// `progress` says how far round the car is, in moves: higher is farther.
    explicit GroundGained(int progress) : start_(progress), mark_(progress) {}

    int progress_at_start() const { return start_; }
    /// The car turns that the race had lasted when the car last gained ground, if it ever has.
    std::optional<int> last_at() const { return last_at_; }

    /// Ends one of the car's turns.
    void observe(int progress, int car_turns) {
        if (progress > mark_) {
            last_at_ = car_turns;
        }
        mark_ = std::clamp(mark_, progress, progress + moves_to_make_up);
    }

    void add_to(Checksum& sum) const {
        const auto& [start, mark, last_at] = *this;
        sum.add_all(start, mark, last_at);
    }

    friend bool operator==(GroundGained, GroundGained) = default;

private:
    int start_;
    /// The car gains ground when its progress passes this.
    int mark_;
    std::optional<int> last_at_;
};

} // namespace rally86
