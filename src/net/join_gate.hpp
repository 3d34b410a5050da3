#pragma once

#include "net/protocol/codec.hpp"
#include "net/protocol/link.hpp"

#include <deque>
#include <map>

namespace rally86 {

/// A stranger that has asked for seats.
struct JoinRequest {
    Ticket ticket = {};
    std::vector<std::string> names;
    Endpoint from;
};

/// What the host has to give just now.
struct FreeSeats {
    int count = 0;
    /// Nobody is let in, but a caller may wait.
    bool racing = false;
};

/// The host's dealings with connections that have no seat. It answers each `Hello` with one shorter
/// `Reply`, and says nothing else.
class JoinGate {
public:
    explicit JoinGate(Transport& transport) : transport_(transport) {}

    /// Drops the strangers that have fallen silent. `seated` are no strangers.
    void tick(const std::vector<PeerId>& seated);
    /// Reads a stranger's message. It drops one that sends nonsense or too much, answers one of
    /// another version, and returns any other's `Hello`.
    std::optional<Hello> receive(const Arrival& arrival);
    /// Lets a stranger wait for the host's word, or tells it why it cannot.
    void answer_hello(PeerId peer, const Hello& hello, FreeSeats free_seats);
    void reply(PeerId peer, Answer answer, int copies = 1);

    /// Those that wait, in the order of their connections.
    std::vector<JoinRequest> requests() const;
    /// Takes a caller off the list, and gives its connection if it is still there.
    std::optional<PeerId> take_request(Ticket ticket);
    /// Turns a caller away, and for a while all others at its address, so that nobody can keep the
    /// host answering the door.
    void refuse(Ticket ticket);
    /// From now on, this is the answer to a ticket.
    void ban(Ticket ticket, Answer answer);

    /// The last version, other than this one, that has knocked since the last call.
    std::optional<GameVersion> take_other_version() { return std::exchange(other_version_, {}); }

private:
    struct PendingPeer {
        Ticks silence = 0;
        RateLimit messages{40};
        std::optional<JoinRequest> request = {};
    };

    void drop(PeerId peer);

    Transport& transport_;
    std::map<PeerId, PendingPeer> pending_;
    std::deque<std::pair<Ticket, Answer>> banned_;
    /// For how much longer each address is refused.
    std::map<Ipv4, Ticks> blocked_;
    std::optional<GameVersion> other_version_;
    Ticks now_ = 0;
};

} // namespace rally86
