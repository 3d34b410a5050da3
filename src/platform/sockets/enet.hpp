#pragma once

#include "net/protocol/network.hpp"

#include <enet/enet.h>

namespace rally86 {

// What the files that use ENet share.

/// Starts the system's sockets, the first time that it is called. Throws a `Failure` if it cannot.
inline void start_sockets() {
    static const bool started = enet_initialize() == 0;
    if (!started) {
        throw Failure{"net.no_socket"};
    }
}

inline Ipv4 ip_of(std::uint32_t in_network_order) {
    return Ipv4{ENET_NET_TO_HOST_32(in_network_order)};
}

inline Endpoint from_enet(ENetAddress address) {
    return {ip_of(address.host), address.port};
}

inline ENetAddress to_enet(Endpoint endpoint) {
    return {.host = ENET_HOST_TO_NET_32(static_cast<std::uint32_t>(endpoint.ip)),
            .port = static_cast<enet_uint16>(endpoint.port)};
}

} // namespace rally86
