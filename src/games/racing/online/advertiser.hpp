#pragma once

#include "net/discovery.hpp"
#include "net/join_gate.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// How guests find a host: its addresses, its place in their lists, and its router's port.
class Advertiser {
public:
    /// Unless it `may_advertise`, it is not listed, and does not ask the router.
    Advertiser(Context& context, Endpoint listening, bool may_advertise);

    /// Answers those who look for a game.
    void tick(FreeSeats free_seats);

    /// The row that opens and closes the router's port, if there may be one.
    std::optional<MenuItem> router_item();
    const std::vector<Ipv4>& own_ips() const { return own_ips_; }
    /// The addresses to tell a friend, in so many cells.
    Message addresses(int width) const;

private:
    Context& context_;
    Endpoint listening_;
    bool may_advertise_;
    std::uint64_t id_;
    std::optional<Beacon> beacon_;
    std::unique_ptr<PortMapping> mapping_;
    std::vector<Ipv4> own_ips_;
    Ticks until_next_look_ = 0;
};

} // namespace rally86
