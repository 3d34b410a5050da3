#include "net/join_gate.hpp"

namespace rally86 {

Message names_message(const std::vector<std::string>& names) {
    std::optional<Message> all;
    for (const std::string& name : names) {
        const Message one = name.empty() ? Message{"host.nameless"} : Message::literal(name);
        all = all ? Message{"device.pair", *all, one} : one;
    }
    return all.value();
}

void JoinGate::tick(const std::vector<PeerId>& seated) {
    constexpr Ticks longest_silence = 2 * ticks_per_second;
    constexpr Ticks time_for_a_message = ticks_per_second / 20;
    now_ = (now_ + 1) % time_for_a_message;
    for (auto& [ip, time_left] : blocked_) {
        --time_left;
    }
    std::erase_if(blocked_, [](const auto& entry) { return entry.second <= 0; });

    std::vector<PeerId> unseated = transport_.peers();
    std::erase_if(unseated, [&seated](PeerId peer) { return contains(seated, peer); });
    std::erase_if(pending_, [&](const auto& entry) { return !contains(unseated, entry.first); });

    for (const PeerId peer : unseated) {
        PendingPeer& peer_state = pending_[peer];
        peer_state.messages.refill(now_ == 0 ? 1 : 0);
        if (++peer_state.silence > longest_silence) {
            drop(peer);
        }
    }
}

void JoinGate::drop(PeerId peer) {
    transport_.drop(peer);
    pending_.erase(peer);
}

std::optional<Hello> JoinGate::receive(const Arrival& arrival) {
    if (!contains(transport_.peers(), arrival.from)) {
        return std::nullopt;
    }
    PendingPeer& peer_state = pending_[arrival.from];
    peer_state.silence = 0;
    peer_state.messages.spend(1);
    const std::optional<Packet> packet = decode_packet(arrival.bytes);
    const Hello* hello = packet ? std::get_if<Hello>(&*packet) : nullptr;
    if (hello == nullptr || peer_state.messages.is_spent()) {
        drop(arrival.from);
        return std::nullopt;
    }
    if (hello->version.protocol != protocol_version) {
        other_version_ = hello->version;
        reply(arrival.from, Answer::wrong_version);
        return std::nullopt;
    }
    return *hello;
}

void JoinGate::answer_hello(PeerId peer, const Hello& hello, FreeSeats free_seats) {
    const auto banned = std::ranges::find(banned_, hello.ticket, &std::pair<Ticket, Answer>::first);
    const JoinRequest request{hello.ticket, hello.names, transport_.endpoint_of(peer), hello.wish};
    Answer answer = free_seats.lets_in_now(request) ? Answer::asking : Answer::racing;
    if (banned != banned_.end()) {
        answer = banned->second;
    } else if (hello.returning) {
        answer = Answer::seat_lost;
    } else if (blocked_.contains(transport_.endpoint_of(peer).ip)) {
        answer = Answer::refused;
    } else if (!free_seats.has_seats_for(request) && !free_seats.lets_watch(request)) {
        answer = Answer::full;
    } else if (hello.round_trip >= too_long_round_trip && hello.wish != Wish::watch) {
        answer = Answer::too_slow;
    }

    // A peer that has reconnected keeps only the request on its new connection.
    for (auto& [other, peer_state] : pending_) {
        if (other == peer || (peer_state.request && peer_state.request->ticket == hello.ticket)) {
            peer_state.request.reset();
        }
    }
    if (answer == Answer::asking || answer == Answer::racing) {
        pending_[peer].request = request;
    }
    reply(peer, answer);
}

void JoinGate::reply(PeerId peer, Answer answer, int copies) {
    for (int copy = 0; copy < copies; ++copy) {
        transport_.send(peer, encode_packet(Reply{.answer = answer}), Delivery::best_effort);
    }
}

std::vector<JoinRequest> JoinGate::requests() const {
    std::vector<JoinRequest> waiting;
    for (const auto& [peer, peer_state] : pending_) {
        if (peer_state.request) {
            waiting.push_back(*peer_state.request);
        }
    }
    return waiting;
}

std::optional<PeerId> JoinGate::take_request(Ticket ticket) {
    for (auto& [peer, peer_state] : pending_) {
        if (peer_state.request && peer_state.request->ticket == ticket) {
            peer_state.request.reset();
            return peer;
        }
    }
    return std::nullopt;
}

void JoinGate::refuse(Ticket ticket) {
    if (const std::optional<PeerId> peer = take_request(ticket)) {
        blocked_[transport_.endpoint_of(*peer).ip] = 10 * ticks_per_second;
    }
    ban(ticket, Answer::refused);
}

void JoinGate::ban(Ticket ticket, Answer answer) {
    constexpr std::size_t most_remembered = 32;
    take_request(ticket);
    banned_.emplace_back(ticket, answer);
    if (banned_.size() > most_remembered) {
        banned_.pop_front();
    }
}

} // namespace rally86
