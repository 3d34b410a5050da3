#pragma once

#include "files/store/claim.hpp"
#include "platform/sockets/router.hpp"

namespace rally86 {

/// A port that a router forwards to this machine for as long as this object lives. A router closes
/// it by itself an hour after the game is killed, unless it grants only permanent leases. Such a
/// port is noted in a file in the folder `notes`, for `close_forgotten_ports`.
class PortLease {
public:
    PortLease(Router& router, Port inside, Path notes)
        : router_(router), inside_(inside), notes_(std::move(notes)) {}
    PortLease(const PortLease&) = delete;
    PortLease& operator=(const PortLease&) = delete;
    ~PortLease();

    /// Opens the port, or renews its lease. `now` counts from any start. Returns the time to wait
    /// before the next call, or nullopt if the router has refused for good.
    std::optional<std::chrono::seconds> renew(std::chrono::seconds now);

    /// The router's port, while it is open. It differs from the inside port if that one was taken.
    std::optional<Port> outside() const { return outside_; }

private:
    /// Tries one port after another. Returns whether one is open.
    bool open();
    RouterAnswer ask_for(Port outside);
    void note(Port outside);

    Router& router_;
    Port inside_;
    Path notes_;
    std::optional<Port> outside_;
    bool is_permanent_ = false;
    std::chrono::seconds ends_at_{};
    /// It keeps other copies of the game from closing a noted port.
    std::optional<Claim> claim_;
};

/// True if a port was noted by a copy of the game that is no longer running.
bool has_forgotten_ports(const Path& notes);
void close_forgotten_ports(Router& router, const Path& notes);

} // namespace rally86
