#pragma once

#include "race/race_session.hpp"

namespace rally86 {

/// An earlier run of a time trial, driven again beside the new one.
class Ghost {
public:
    explicit Ghost(Replay run);

    /// Plays as many turns as a race has, unless it finishes first.
    void keep_up_with(const Race& race) { session_.run_to(race.turns()); }
    /// Where it is, until it has finished.
    std::optional<Point> place() const;
    Ticks time() const { return time_; }
    /// How much later than the ghost the car of `race` has come this far. It is negative if the car
    /// is ahead.
    Ticks gap(const Race& race) const;

private:
    RaceSession session_;
    Ticks time_ = 0;
    /// The farthest that it had come after each turn, from turn 0.
    std::vector<int> progress_;
};

/// A gap as "+0.40" or "-1.25".
std::string gap_text(Ticks gap);

} // namespace rally86
