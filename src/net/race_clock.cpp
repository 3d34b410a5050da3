#include "net/race_clock.hpp"

#include <cmath>

namespace rally86 {

void RaceClock::set_running(bool running) {
    running_ = running;
    if (!running) {
        now_.countdown = countdown_length;
        lead_ = 0;
    }
}

void RaceClock::tick() {
    for (int steps = running_ ? pace() : 0; steps > 0; --steps) {
        if (now_.countdown > 0) {
            --now_.countdown;
        } else {
            ++now_.time;
        }
    }
}

int RaceClock::pace() {
    constexpr double tolerance = 0.6;
    // In a race the speed changes by a tenth at most. In a countdown nobody would notice.
    const Ticks between_nudges = now_.countdown > 0 ? 1 : 10;
    since_nudge_ = std::min(since_nudge_ + 1, between_nudges);
    if (since_nudge_ < between_nudges || std::abs(lead_) < tolerance) {
        return 1;
    }
    const int nudge = lead_ > 0 ? -1 : 1;
    since_nudge_ = 0;
    lead_ += nudge;
    return 1 + nudge;
}

void RaceClock::sync(ClockReading host, double age) {
    constexpr double weight_of_a_sample = 1.0 / 8;
    // Only a machine that has been cut off is so far out.
    constexpr Ticks too_far_to_nudge = ticks_per_second / 2;
    if (host.time - now_.time > too_far_to_nudge ||
        std::abs(host.countdown - now_.countdown) > too_far_to_nudge) {
        const auto passed = running_ ? static_cast<Ticks>(age) : 0;
        now_.countdown = std::max(host.countdown - passed, 0);
        now_.time = std::max(now_.time, host.time + std::max(passed - host.countdown, 0));
        lead_ = 0;
    } else if (running_) {
        const double lead = (now_.time - now_.countdown) - (host.time - host.countdown + age);
        lead_ = std::lerp(lead_, lead, weight_of_a_sample);
    }
}

} // namespace rally86
