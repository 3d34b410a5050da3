#include "net/connector.hpp"

namespace rally86 {

std::optional<Connection> Connector::tick(Endpoint host) {
    constexpr Ticks time_between_attempts = ticks_per_second * 6 / 10;
    constexpr std::size_t most_attempts = 5;
    for (Connection& attempt : attempts_) {
        ++attempt.round_trip;
        attempt.transport->receive();
        if (!attempt.transport->peers().empty()) {
            Connection made = std::move(attempt);
            attempts_.clear();
            return made;
        }
    }
    if (attempts_.empty() || attempts_.back().round_trip > time_between_attempts) {
        attempts_.push_back({network_.connect(host)});
    }
    if (attempts_.size() > most_attempts) {
        attempts_.pop_front();
    }
    return std::nullopt;
}

} // namespace rally86
