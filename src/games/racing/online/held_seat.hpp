#pragma once

#include "files/store/claim.hpp"
#include "files/store/store.hpp"
#include "net/protocol/network.hpp"

namespace rally86 {

/// A guest's ticket. It is stored, so that the guest gets its cars back after a crash, and is
/// known again on a later evening. Several copies of the game that share a settings folder each
/// have their own.
class HeldSeat {
public:
    /// Claims a stored ticket for this host, if there is one that no running copy has. It prefers a
    /// ticket for the same `drivers`, and then the latest.
    HeldSeat(Store& store, Address host, std::vector<std::string> drivers);

    std::optional<Ticket> ticket() const { return ticket_; }

    /// Stores the ticket with which the guest has been seated.
    void keep(Ticket ticket);
    void give_up();

private:
    Store* store_;
    Address host_;
    std::vector<std::string> drivers_;
    std::optional<Ticket> ticket_;
    std::optional<Claim> claim_;
};

} // namespace rally86
