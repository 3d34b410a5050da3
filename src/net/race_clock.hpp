#pragma once

#include "net/protocol/messages.hpp"

namespace rally86 {

/// One machine's copy of the race clock. A guest keeps its own in sync with the host's.
class RaceClock {
public:
    Ticks time() const { return now_.time; }
    Ticks countdown() const { return now_.countdown; }
    ClockReading reading() const { return now_; }

    /// A clock that is stopped starts again with a whole countdown.
    void set_running(bool running);
    bool is_running() const { return running_; }

    /// Advances by one tick, or by two or none to correct a drift from the host's clock.
    void tick();
    void skip_to(Ticks time) { now_.time = std::max(now_.time, time); }
    /// Measures the drift from a reading of the host's clock, which is `age` ticks old. Jumps if
    /// the drift is large.
    void sync(ClockReading host, double age);

private:
    /// The ticks that this tick counts for.
    int pace();

    ClockReading now_{.countdown = countdown_length};
    bool running_ = false;
    /// How far this clock is ahead of the host's, as a moving average.
    double lead_ = 0;
    Ticks since_nudge_ = 0;
};

} // namespace rally86
