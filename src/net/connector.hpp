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

/// Tries to connect to a host until it answers. An attempt stays open while later ones are made,
/// since its answer may be only late, and not lost.
class Connector {
public:
    explicit Connector(Network& network) : network_(network) {}

    /// Call it in every tick. Returns the first attempt that has connected, and closes the others.
    std::optional<Connection> tick(Endpoint host);

private:
    Network& network_;
    /// The oldest is first.
    std::deque<Connection> attempts_;
};

} // namespace rally86
