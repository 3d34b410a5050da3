#pragma once

#include "net/protocol/network.hpp"

namespace rally86 {

// Each throws a `Failure` if it cannot open its socket.
std::unique_ptr<Transport> listen_by_enet(Endpoint local);
std::unique_ptr<Transport> connect_by_enet(Endpoint host);

/// Throws a `Failure` if the socket cannot be opened or bound.
std::unique_ptr<DatagramSocket> open_udp_socket(std::optional<Port> port);

} // namespace rally86
