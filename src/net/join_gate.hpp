#pragma once

#include "net/protocol/codec.hpp"
#include "net/protocol/link.hpp"

#include <deque>
#include <map>

namespace rally86 {

/// A peer's request for seats.
struct JoinRequest {
    Ticket ticket = {};
    std::vector<std::string> names;
    Endpoint from;
    Wish wish = Wish::drive;
};

/// The names of the people at a guest's machine, for a sentence. There must be at least one.
Message names_message(const std::vector<std::string>& names);

struct FreeSeats {
    int count = 0;
    /// During a race nobody gets a seat, but a request may wait.
    bool racing = false;
    /// The places that are free for watchers.
    int to_watch = 0;

    bool has_seats_for(const JoinRequest& request) const {
        return request.wish != Wish::watch && count_of(request.names) <= count;
    }
    bool lets_watch(const JoinRequest& request) const {
        return request.wish != Wish::drive && to_watch > 0;
    }
    bool seats_now(const JoinRequest& request) const { return has_seats_for(request) && !racing; }
    bool lets_in_now(const JoinRequest& request) const {
        return seats_now(request) || lets_watch(request);
    }
};

/// Handles the host's peers that have no seat. It answers each `Hello` with one shorter `Reply`,
/// and sends nothing else.
class JoinGate {
public:
    explicit JoinGate(Transport& transport) : transport_(transport) {}

    /// Drops the peers that have fallen silent, except those in `seated`.
    void tick(const std::vector<PeerId>& seated);
    /// Returns the `Hello` of a peer that has this protocol. A peer with another protocol is told
    /// so, and one that sends anything else, or too much, is dropped.
    std::optional<Hello> receive(const Arrival& arrival);
    /// Queues a join request for the host to decide on, or tells the peer why it cannot join.
    void answer_hello(PeerId peer, const Hello& hello, FreeSeats free_seats);
    void reply(PeerId peer, Answer answer, int copies = 1);

    /// The waiting requests, in the order in which their peers connected.
    std::vector<JoinRequest> requests() const;
    /// Removes a request from the list, and returns its peer if it was there.
    std::optional<PeerId> take_request(Ticket ticket);
    /// Refuses a request, and for a while all others from its address, so that nobody can flood the
    /// host with requests.
    void refuse(Ticket ticket);
    /// Answers every later `Hello` that has this ticket with `answer`.
    void ban(Ticket ticket, Answer answer);

    /// The version of the latest peer with another protocol, if one has come since the last call.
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
