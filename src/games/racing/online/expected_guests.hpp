#pragma once

#include "files/store/store.hpp"
#include "net/protocol/network.hpp"

#include <set>

namespace rally86 {

/// The tickets of the guests that a host has let in, and that have not left for good. They are let
/// in again without a question. They are stored, so that this holds when the host starts again.
class ExpectedGuests {
public:
    explicit ExpectedGuests(Store& store);

    bool has(Ticket ticket) const { return tickets_.contains(ticket); }
    void add(Ticket ticket);
    void remove(Ticket ticket);

private:
    Store* store_;
    std::set<Ticket> tickets_;
};

} // namespace rally86
