#pragma once

#include "core/checksum.hpp"

#include <algorithm>

namespace rally86 {

/// A few turns of double moves, and then a wait. Stored replays depend on these numbers.
class Boost {
public:
    static constexpr int car_turns = 6;
    static constexpr int recharge_turns = 50;
    static constexpr int recharge_turns_when_behind = 30;

    /// The car's next turn makes two moves.
    bool active() const { return left_ > 0; }
    int car_turns_left() const { return left_; }

    /// The car's next turn can fire it.
    bool ready() const { return !active() && wait_ <= 1; }
    int turns_until_ready() const { return std::max(wait_ - 1, 0); }

    void fire() { left_ = car_turns; }
    void recharge(int turns) { wait_ = std::max(wait_ - turns, 0); }

    /// Uses up so many of its turns, if it is active. After the last, the wait begins.
    void spend(int count, bool behind) {
        if (!active()) {
            return;
        }
        left_ = std::max(left_ - count, 0);
        if (left_ == 0) {
            wait_ = behind ? recharge_turns_when_behind : recharge_turns;
        }
    }

    void add_to(Checksum& sum) const {
        const auto& [left, wait] = *this;
        sum.add_all(left, wait);
    }

    friend bool operator==(Boost, Boost) = default;

private:
    int left_ = 0;
    int wait_ = 0;
};

} // namespace rally86
