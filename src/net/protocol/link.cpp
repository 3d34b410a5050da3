#include "net/protocol/link.hpp"

#include <cmath>

namespace rally86 {

void Link::tick(int share) {
    ++now_;
    bytes_out_.refill(share / ticks_per_second);
    messages_in_.refill(3);
    bytes_in_.refill(1024);
}

void Link::reconnect() {
    last_stamp_.reset();
    last_contact_at_ = now_;
}

bool Link::accept_message(std::size_t size) {
    last_contact_at_ = now_;
    messages_in_.spend(1);
    bytes_in_.spend(static_cast<int>(size));
    return !messages_in_.is_spent() && !bytes_in_.is_spent();
}

bool Link::accept_frame(Stamps stamps) {
    constexpr Range plausible{0, ticks_per_second};
    constexpr double weight_of_a_sample = 1.0 / 16;
    if (last_stamp_ && stamps.sent <= *last_stamp_) {
        return false;
    }
    measure_pace(stamps.sent);
    last_stamp_ = stamps.sent;
    last_frame_at_ = now_;
    if (stamps.echo) {
        const double sample = plausible.clamp(now_ - *stamps.echo);
        round_trip_ = std::lerp(round_trip_.value_or(sample), sample, weight_of_a_sample);
    }
    return true;
}

void Link::measure_pace(Ticks stamp) {
    constexpr Ticks time_to_compare = 2 * ticks_per_second;
    constexpr double least_pace = 0.85;
    const Ticks passed = now_ - pace_mark_.own;
    const bool has_gap = !last_stamp_ || silence() >= noticed_silence;
    if (has_gap || passed >= time_to_compare) {
        steady_ = !has_gap && stamp - pace_mark_.peer >= least_pace * passed;
        pace_mark_ = {now_, stamp};
    }
}

Ticks Link::latency_ticks() const {
    return static_cast<Ticks>(std::lround(latency()));
}

int Link::ping() const {
    return static_cast<int>(std::lround(2 * latency() * 1000 / ticks_per_second));
}

// Resends and keep-alives leave half of the allowance for new inputs.
bool Link::is_time_to_send(Urgency urgency) const {
    // Frames would only pile up at a stalled peer, which reconnects when it resumes.
    if (now_ - last_contact_at_ > takeover_silence) {
        return false;
    }
    const Ticks since_last = now_ - last_sent_at_;
    switch (urgency) {
    case Urgency::new_input: return since_last >= 1 && !bytes_out_.is_spent();
    case Urgency::resend: return since_last >= 2 && bytes_out_.is_half_full();
    case Urgency::idle: break;
    }
    return since_last >= 6 && bytes_out_.is_half_full();
}

Stamps Link::stamps() const {
    return {now_, last_stamp_ ? std::optional{*last_stamp_ + silence()} : std::nullopt};
}

void Link::record_sent(std::size_t size) {
    last_sent_at_ = now_;
    bytes_out_.spend(static_cast<int>(size) + datagram_overhead);
}

} // namespace rally86
