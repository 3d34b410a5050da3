#pragma once

#include "net/protocol/network.hpp"

#include <chrono>

namespace rally86 {

/// What a router says to a request for a port.
enum class RouterAnswer : std::uint8_t { granted, only_permanent, port_taken, failed };

/// A router that forwards UDP ports to this machine. Each call blocks until it has answered.
class Router {
public:
    virtual ~Router() = default;

    virtual std::optional<Ipv4> outside_ip() = 0;
    /// This machine's address on the router's network.
    virtual std::string own_ip() = 0;
    /// A lease of 0 is permanent.
    virtual RouterAnswer open(Port outside, Port inside, std::chrono::seconds lease) = 0;
    /// Closes a port, unless it now leads to another machine than the one at `client_ip`. Returns
    /// false if it may still be open.
    virtual bool close(Port outside, const std::string& client_ip) = 0;
};

/// False in a build without miniupnpc, which finds no router.
bool has_upnp();

/// Searches by UPnP for a few seconds. Returns null if no router answers.
std::unique_ptr<Router> find_router();

} // namespace rally86
