#pragma once

#include "core/ticks.hpp"
#include "net/protocol/network.hpp"

#include <deque>

namespace rally86 {

struct Connection {
    /// The host is its only peer.
    std::unique_ptr<Transport> transport;
    /// The time that it took to connect.
    Ticks round_trip = 0;
};

/// Dials a host again and again until it answers. A try stays open while later ones are made, since
/// its answer may be lost or only late.
class Connector {
public:
    explicit Connector(Network& network) : network_(network) {}

    /// Lets a tick pass. Returns the first try that has connected, and ends the others.
    std::optional<Connection> tick(Endpoint host);

private:
    Network& network_;
    /// The oldest is first.
    std::deque<Connection> attempts_;
};

} // namespace rally86
