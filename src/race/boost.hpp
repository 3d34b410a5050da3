#pragma once

#include "core/checksum.hpp"

namespace rally86 {

/// The action key under modern rules: a few half-turns of double moves, and then a wait.
/// Stored replays depend on these numbers.
class Boost {
public:
    static constexpr int half_turns = 6;
    static constexpr int recharge_turns = 50;
    static constexpr int recharge_turns_when_behind = 30;

    /// The car's next half-turn makes two moves.
    bool active() const { return left_ > 0; }
    int half_turns_left() const { return left_; }
    /// The car's next half-turn can fire it.
    bool ready() const { return !active() && wait_ <= 1; }
    int turns_until_ready() const { return wait_ <= 1 ? 0 : wait_ - 1; }

    /// Begins one of the car's half-turns, and says whether the boost fires.
    bool begin_half_turn(bool key_down, bool stalled) {
        const bool pressed = key_down && !key_was_down_;
        key_was_down_ = key_down;
        const bool fires = pressed && ready() && !stalled;
        wait_ = wait_ > 0 ? wait_ - 1 : 0;
        left_ = fires ? half_turns : left_;
        return fires;
    }

    void end_half_turn(bool crashed, bool behind) {
        if (!active()) {
            return;
        }
        left_ = crashed ? 0 : left_ - 1;
        if (left_ == 0) {
            wait_ = behind ? recharge_turns_when_behind : recharge_turns;
        }
    }

    void add_to(Checksum& sum) const {
        const auto& [left, wait, key_was_down] = *this;
        sum.add(left);
        sum.add(wait);
        sum.add(key_was_down);
    }
    friend bool operator==(Boost, Boost) = default;

private:
    int left_ = 0;
    int wait_ = 0;
    bool key_was_down_ = false;
};

} // namespace rally86
