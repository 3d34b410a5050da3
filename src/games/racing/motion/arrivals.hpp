#pragma once

#include "games/racing/motion/race_motion.hpp"

#include <deque>
#include <functional>

namespace rally86 {

/// A car turn, with the race as it stood afterwards.
struct HeldTurn {
    Race race;
    CarTurn car_turn;
    /// When the drawn car gets to what the turn has brought. A turn that is skipped has no time.
    std::optional<Ticks> due;
};

/// Holds car turns back until they can be seen. The rules give a flag, a crate or a lap as a move
/// is made, but the drawn car gets there up to a turn later.
class Arrivals {
public:
    explicit Arrivals(Race race) : reached_(std::move(race)) {}

    /// Queues a car turn that `race` has just played, and that `motion` has taken in.
    void add(const Race& race, const CarTurn& car_turn, const RaceMotion& motion);
    /// Queues a car turn that nobody is to see.
    void add_skipped(const Race& race, const CarTurn& car_turn);
    /// Hands over the turns that are due by some time, in their order.
    void release(Ticks time, const std::function<void(const HeldTurn&)>& on_arrival);

    /// The time at which the last turn in the queue is released, or 0 if there is none.
    Ticks last_due() const;
    /// `shown` without what the queued turns have brought.
    Race as_seen(const Race& shown, const RaceMotion& motion) const;

private:
    std::deque<HeldTurn> queue_;
    /// The race after the last turn that was released.
    Race reached_;
};

} // namespace rally86
