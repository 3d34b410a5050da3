#pragma once

#include "net/protocol/network.hpp"

namespace rally86 {

/// Throws a `Failure` if the socket cannot be opened or bound.
std::unique_ptr<DatagramSocket> open_udp_socket(std::optional<Port> port);

} // namespace rally86
