#pragma once

#include "net/protocol/messages.hpp"

namespace rally86 {

/// A machine's copy of the clock that all share. The host's is the one that counts.
class RaceClock {
public:
    Ticks time() const { return now_.time; }
    Ticks countdown() const { return now_.countdown; }
    ClockReading reading() const { return now_; }

    /// A clock that is stopped starts again with a whole countdown.
    void set_running(bool running);
    bool is_running() const { return running_; }

    /// Lets a tick pass, which may count for two or for none if the clock is off.
    void tick();
    void skip_to(Ticks time) { now_.time = std::max(now_.time, time); }
    /// Compares the clock with a reading of the host's, which is `age` ticks old.
    void sync(ClockReading host, double age);

private:
    /// The ticks that this tick counts for.
    int pace();

    ClockReading now_{.countdown = countdown_length};
    bool running_ = false;
    /// How far it is ahead of the host's, as an average.
    double lead_ = 0;
    Ticks since_nudge_ = 0;
};

} // namespace rally86
