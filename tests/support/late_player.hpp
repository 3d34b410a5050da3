#pragma once

#include "drivers/driver.hpp"

#include <deque>

namespace rally86 {

/// Drives as a practised person might. It sees the race 250 ms late, and reckons where its own
/// keys have taken it since. One turn in three comes a cell early or late, which it learns only
/// when it sees it.
class LatePlayer {
public:
    LatePlayer(const Race& race, CarId id);

    Pad operator()(const Race& race);

private:
    /// The race as it would be now, had its keys gone as meant and the other cars stood still.
    Race reckoned() const;
    Point step_in(const Race& race);

    CarId id_;
    Guide guide_;
    Random random_;
    int delay_turns_;
    /// The race before each of its last half-turns, and the keys that it meant for them.
    std::deque<Race> seen_;
    std::deque<Pad> meant_;
    Point heading_;
};

} // namespace rally86
