#pragma once

#include "drivers/driver.hpp"

#include <deque>

namespace rally86 {

/// How well a scripted player times its keys. The defaults are those of a practised person.
struct Timing {
    /// How late it sees the race.
    Ticks delay = ticks_per_second / 4;
    /// One turn of the wheel in so many comes a cell late, and as many a cell early.
    int slip_odds = 6;
    /// The chance in a hundred of stopping at a turn, until it has seen where it is.
    int hesitation = 0;
    /// The chance in a hundred, on each move, of thinking of the boost or its item.
    int action = 100;
};

/// Drives as a person might. It sees the race late, and reckons where its own keys have taken it
/// since. It learns that a turn came early or late only when it sees that.
class LatePlayer {
public:
    LatePlayer(const Race& race, CarId id, Timing timing = {});

    CarInput operator()(const Race& race);

private:
    /// The race as it would be now, had its keys gone as meant.
    Race reckoned() const;
    Point step_in(const Race& race);

    CarId id_;
    Guide guide_;
    Random random_;
    Timing timing_;
    int delay_turns_;
    int turns_to_wait_ = 0;
    /// The race before each of its last turns, and the keys that it meant for them.
    std::deque<Race> seen_;
    std::deque<CarInput> meant_;
    Point heading_;
};

} // namespace rally86
