#pragma once

#include "net/protocol/address.hpp"

#include <vector>

namespace rally86 {

/// One of this machine's addresses.
struct NetworkInterface {
    Ipv4 ip = Ipv4::any;
    Ipv4 netmask = Ipv4::any;
    bool loopback = false;
    /// A tunnel, such as a private network's, has no broadcasts.
    bool broadcasts = false;
};

/// The interfaces that are up.
std::vector<NetworkInterface> network_interfaces();

} // namespace rally86
