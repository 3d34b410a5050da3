#include "net/connector.hpp"

namespace rally86 {

std::optional<Connection> Connector::tick(Endpoint host) {
    constexpr Ticks time_between_tries = ticks_per_second * 6 / 10;
    constexpr std::size_t most_tries = 5;
    for (Connection& attempt : tries_) {
        ++attempt.round_trip;
        attempt.transport->receive();
        if (!attempt.transport->peers().empty()) {
            Connection made = std::move(attempt);
            tries_.clear();
            return made;
        }
    }
    if (tries_.empty() || tries_.back().round_trip > time_between_tries) {
        tries_.push_back({network_.dial(host)});
    }
    if (tries_.size() > most_tries) {
        tries_.pop_front();
    }
    return std::nullopt;
}

} // namespace rally86
