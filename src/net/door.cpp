#include "net/door.hpp"

namespace rally86 {

void Door::tick(const std::vector<PeerId>& seated) {
    constexpr Ticks longest_silence = 2 * ticks_per_second;
    constexpr Ticks time_for_a_message = ticks_per_second / 20;
    now_ = (now_ + 1) % time_for_a_message;
    for (auto& [ip, time_left] : shunned_) {
        --time_left;
    }
    std::erase_if(shunned_, [](const auto& entry) { return entry.second <= 0; });

    std::vector<PeerId> unseated = transport_.peers();
    std::erase_if(unseated, [&seated](PeerId peer) { return contains(seated, peer); });
    std::erase_if(strangers_, [&](const auto& entry) { return !contains(unseated, entry.first); });

    for (const PeerId peer : unseated) {
        Stranger& stranger = strangers_[peer];
        stranger.messages.refill(now_ == 0 ? 1 : 0);
        if (++stranger.silence > longest_silence) {
            drop(peer);
        }
    }
}

void Door::drop(PeerId peer) {
    transport_.drop(peer);
    strangers_.erase(peer);
}

std::optional<Hello> Door::hear(const Arrival& arrival) {
    if (!contains(transport_.peers(), arrival.from)) {
        return std::nullopt;
    }
    Stranger& stranger = strangers_[arrival.from];
    stranger.silence = 0;
    stranger.messages.spend(1);
    const std::optional<Packet> packet = decode_packet(arrival.bytes);
    const Hello* hello = packet ? std::get_if<Hello>(&*packet) : nullptr;
    if (hello == nullptr || stranger.messages.is_spent()) {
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

void Door::consider(PeerId peer, const Hello& hello, Vacancy vacancy) {
    const auto bar = std::ranges::find(barred_, hello.ticket, &std::pair<Ticket, Answer>::first);
    Answer answer = vacancy.racing ? Answer::racing : Answer::asking;
    if (bar != barred_.end()) {
        answer = bar->second;
    } else if (hello.returning) {
        answer = Answer::seat_lost;
    } else if (shunned_.contains(transport_.endpoint_of(peer).ip)) {
        answer = Answer::refused;
    } else if (count_of(hello.names) > vacancy.seats) {
        answer = Answer::full;
    } else if (hello.round_trip >= too_long_round_trip) {
        answer = Answer::too_slow;
    }

    // A caller that has dialled again waits on its new connection alone.
    for (auto& [other, stranger] : strangers_) {
        if (other == peer || (stranger.caller && stranger.caller->ticket == hello.ticket)) {
            stranger.caller.reset();
        }
    }
    if (answer == Answer::asking || answer == Answer::racing) {
        strangers_[peer].caller = Caller{hello.ticket, hello.names, transport_.endpoint_of(peer)};
    }
    reply(peer, answer);
}

void Door::reply(PeerId peer, Answer answer) {
    transport_.send(peer, encode_packet(Reply{.answer = answer}), Delivery::best_effort);
}

std::vector<Caller> Door::callers() const {
    std::vector<Caller> waiting;
    for (const auto& [peer, stranger] : strangers_) {
        if (stranger.caller) {
            waiting.push_back(*stranger.caller);
        }
    }
    return waiting;
}

std::optional<PeerId> Door::take_caller(Ticket ticket) {
    for (auto& [peer, stranger] : strangers_) {
        if (stranger.caller && stranger.caller->ticket == ticket) {
            stranger.caller.reset();
            return peer;
        }
    }
    return std::nullopt;
}

void Door::refuse(Ticket ticket) {
    if (const std::optional<PeerId> peer = take_caller(ticket)) {
        shunned_[transport_.endpoint_of(*peer).ip] = 10 * ticks_per_second;
    }
    bar(ticket, Answer::refused);
}

void Door::bar(Ticket ticket, Answer answer) {
    constexpr std::size_t most_remembered = 32;
    take_caller(ticket);
    barred_.emplace_back(ticket, answer);
    if (barred_.size() > most_remembered) {
        barred_.pop_front();
    }
}

} // namespace rally86
