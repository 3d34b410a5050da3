#pragma once

#include "net/protocol/messages.hpp"

namespace rally86 {

/// A peer that has been silent for so long is shown as such.
inline constexpr Ticks noticed_silence = ticks_per_second / 2;
/// After so long a silence, the computer takes a guest's cars.
inline constexpr Ticks takeover_silence = 5 * ticks_per_second;

/// What a machine may send in a second, to all its peers, with the headers of IP, UDP and ENet.
inline constexpr int bytes_a_second = 8000;
/// What a host may send to each watcher besides. It takes nothing from the drivers' share.
inline constexpr int bytes_a_second_to_a_watcher = 2000;
inline constexpr int datagram_overhead = 40;

/// A token bucket: it is full at first, and fills again at a steady rate.
class RateLimit {
public:
    explicit constexpr RateLimit(int capacity) : capacity_(capacity), left_(capacity) {}

    void refill(int amount) { left_ = std::min(left_ + amount, capacity_); }
    /// It may go into debt.
    void spend(int amount) { left_ = std::max(left_ - amount, -largest_debt); }
    bool is_spent() const { return left_ <= 0; }
    bool is_half_full() const { return left_ >= capacity_ / 2; }

private:
    static constexpr int largest_debt = 1'000'000;

    int capacity_;
    int left_;
};

/// How soon the next frame should be sent.
enum class Urgency : std::uint8_t {
    /// It is only a keep-alive.
    idle,
    /// It repeats inputs that the peer may have missed.
    resend,
    /// It has inputs that have not been sent yet.
    new_input
};

/// The latency and timing of one peer's frames, and the rate limits in both directions.
class Link {
public:
    /// `share` is the bytes a second that may go to this peer.
    void tick(int share);
    /// The peer has a new connection, and perhaps a new clock. The round trip stays as measured.
    void reconnect();

    /// Counts a message, and returns whether the peer is still within its limits.
    bool accept_message(std::size_t size);
    /// Measures the timing of a frame. Returns false if a later frame has already arrived.
    bool accept_frame(Stamps stamps);
    /// True once a frame has arrived on this connection.
    bool has_received_frame() const { return last_stamp_.has_value(); }
    Ticks silence() const { return now_ - last_frame_at_; }
    /// True if the peer's frames have lately come without a gap, and its clock has kept up.
    bool is_steady() const { return steady_; }

    /// The one-way latency, in ticks and fractions of a tick.
    double latency() const { return round_trip_.value_or(0) / 2; }
    Ticks latency_ticks() const;
    /// The round-trip time, in milliseconds.
    int ping() const;

    bool is_time_to_send(Urgency urgency) const;
    Stamps stamps() const;
    void record_sent(std::size_t size);

private:
    void measure_pace(Ticks stamp);

    Ticks now_ = 0;
    Ticks last_frame_at_ = 0;
    /// The time of the last message of any kind, or of a new connection.
    Ticks last_contact_at_ = 0;
    Ticks last_sent_at_ = -ticks_per_second;
    std::optional<Ticks> last_stamp_;
    std::optional<double> round_trip_;
    /// Both clocks at the start of the time over which they are being compared.
    struct PaceMark {
        Ticks own = 0;
        Ticks peer = 0;
    } pace_mark_;
    bool steady_ = false;
    RateLimit bytes_out_{500};
    /// A peer sends at most a frame a tick, but they pile up while this machine is stalled.
    RateLimit messages_in_{5 * ticks_per_second};
    RateLimit bytes_in_{512 * 1024};
};

} // namespace rally86
