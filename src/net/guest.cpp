#include "net/guest.hpp"

namespace rally86 {

namespace {

constexpr Ticks milliseconds(int count) {
    return count * ticks_per_second / 1000;
}

/// The guest reconnects if the host's first answer takes this much longer than a round trip.
constexpr Ticks answer_timeout = milliseconds(900);
/// It also reconnects if a host that has answered is then silent for so long.
constexpr Ticks connection_timeout = milliseconds(1500);

constexpr Ticks time_between_hellos = milliseconds(100);
/// One slow connection may be bad luck.
constexpr int most_slow_connections = 3;
/// The guest gives up after so long a silence: the first without a seat, the second with one. That
/// leaves a host a minute to start again.
constexpr Ticks join_timeout = milliseconds(8000);
constexpr Ticks reconnect_timeout = milliseconds(75'000);

} // namespace

Guest::Guest(Network& network, Address host, std::vector<std::string> names, Ticket ticket,
             Wish wish)
    : network_(network), address_(std::move(host)),
      hello_{.ticket = ticket, .names = std::move(names), .wish = wish}, connector_(network) {
    if (const auto ip = parse_ipv4(address_.host)) {
        host_ = Endpoint{*ip, address_.port};
    } else {
        looked_up_ = network.look_up(address_.host);
    }
}

void Guest::say_goodbye(Parting parting) {
    if (const auto peer = host_peer()) {
        for (int copy = 0; copy < goodbye_copies; ++copy) {
            connection_.transport->send(*peer, encode_packet(Goodbye{parting}),
                                        Delivery::best_effort);
        }
    }
}

std::optional<PeerId> Guest::host_peer() const {
    const auto peers =
        connection_.transport ? connection_.transport->peers() : std::vector<PeerId>{};
    return peers.empty() ? std::nullopt : std::optional{peers.front()};
}

void Guest::tick() {
    if (ending_) {
        return;
    }
    link_.tick(bytes_a_second);
    try {
        if (++silence_ >= (is_seated() ? reconnect_timeout : join_timeout)) {
            throw Failure{timeout_message()};
        }
        resolve_host();
        keep_connected();
        if (race()) {
            run_race();
        }
        send();
    } catch (const Failure& failure) {
        ending_ = failure.message();
        connection_ = {};
    }
}

Message Guest::timeout_message() const {
    const auto about_host = [this](std::string_view key) {
        return Message{key, address_text(address_), address_.port};
    };
    if (is_seated()) {
        return about_host("net.lost");
    }
    if (answer_) {
        return about_host("net.no_longer_answers");
    }
    if (hello_.round_trip >= too_long_round_trip) {
        return high_latency_message();
    }
    return about_host(host_ ? "net.no_answer" : "net.no_such_host");
}

Message Guest::high_latency_message() const {
    const auto in_milliseconds = [](Ticks time) { return time * 1000 / ticks_per_second; };
    return Message{"net.answer.too_slow", in_milliseconds(hello_.round_trip),
                   in_milliseconds(too_long_round_trip)};
}

void Guest::resolve_host() {
    if (host_ || looked_up_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
        return;
    }
    const std::optional<Ipv4> ip = looked_up_.get();
    if (!ip) {
        throw Failure{"net.no_such_host", address_text(address_)};
    }
    host_ = Endpoint{*ip, address_.port};
    silence_ = 0;
}

void Guest::keep_connected() {
    if (connection_.transport) {
        ++connection_.silence;
        for (const Arrival& arrival : connection_.transport->receive()) {
            if (connection_.transport) {
                receive(arrival);
            }
        }
    }
    if (connection_.silence >
        (connection_.answered ? connection_timeout : hello_.round_trip + answer_timeout)) {
        connection_ = {};
    }
    if (!host_ || connection_.transport) {
        return;
    }
    if (std::optional<Connection> made = connector_.tick(*host_)) {
        connection_ = {std::move(made->transport)};
        hello_.round_trip = made->round_trip;
        link_.reconnect();
    }
}

void Guest::receive(const Arrival& arrival) {
    std::optional<Packet> packet = decode_packet(arrival.bytes);
    if (!packet || !link_.accept_message(arrival.bytes.size())) {
        throw Failure{"net.garbled"};
    }
    // Replies are no sign of life to a guest that wants its seat back.
    if (!is_seated() || !std::holds_alternative<Reply>(*packet)) {
        silence_ = 0;
    }
    connection_.silence = 0;
    connection_.answered = true;
    if (const auto* frame = std::get_if<HostFrame>(&*packet)) {
        receive_frame(*frame);
    } else if (const auto* reply = std::get_if<Reply>(&*packet)) {
        receive_reply(*reply);
    } else if (auto* offer = std::get_if<Offer>(&*packet); offer != nullptr && connection_.seated) {
        receive_offer(std::move(*offer));
    } else {
        throw Failure{"net.garbled"};
    }
}

void Guest::receive_reply(const Reply& reply) {
    // After a crash, the host refuses a stored ticket until it notices that the old copy is silent.
    // If the refusals go on for longer, another machine has that ticket.
    constexpr int most_refusals = 2 * noticed_silence / time_between_hellos;
    if (reply.answer == Answer::ticket_in_use && ++refusals_of_ticket_ > most_refusals &&
        !is_seated()) {
        hello_.ticket = network_.fresh_ticket(); // It asks again as a newcomer.
        connection_ = {}; // An answer to the old one may still be on its way.
        return;
    }
    switch (reply.answer) {
    case Answer::asking:
    case Answer::racing:
        answer_ = reply.answer;
        slow_connections_ = 0;
        break;
    case Answer::host_closed:
        answer_ = reply.answer;
        silence_ = std::max(silence_, noticed_silence);
        connection_ = {};
        break;
    case Answer::ticket_in_use: break; // The old connection has yet to time out.
    case Answer::too_slow:
        if (++slow_connections_ == most_slow_connections) {
            throw Failure{high_latency_message()};
        }
        connection_ = {};
        break;
    case Answer::wrong_version:
        throw Failure{"net.answer.wrong_version", version_words(reply.version), version_words({})};
    default:
        answer_ = reply.answer;
        throw Failure{"net.answer." + std::string{name_of(reply.answer)}};
    }
}

void Guest::receive_frame(const HostFrame& frame) {
    if (frame.you == MachineId::host || (is_seated() && frame.you != me())) {
        throw Failure{"net.garbled"};
    }
    if (!link_.accept_frame(frame.stamps)) {
        return;
    }
    connection_.seated = hello_.returning = true;
    answer_.reset();
    set_me(frame.you);
    if (frame.roster) {
        set_roster(*frame.roster);
    }
    if (race() && frame.race && frame.offer == offer_number()) {
        receive_report(*frame.race);
    }
}

void Guest::receive_offer(Offer offer) {
    if (offer.number <= offer_number()) {
        return;
    }
    try {
        set_offered_race(read_offer(std::move(offer)));
    } catch (const Failure& failure) {
        throw Failure{"net.bad_race", failure.message()};
    }
    part_ = {};
    ready_ = ready_ && !race();
}

void Guest::send() {
    const std::optional<PeerId> peer = host_peer();
    if (!peer) {
        return;
    }
    if (!connection_.seated) {
        if (--connection_.until_next_hello <= 0) {
            connection_.until_next_hello = time_between_hellos;
            connection_.transport->send(*peer, encode_packet(hello_), Delivery::best_effort);
        }
        return;
    }
    if (!link_.is_time_to_send(race() ? urgency() : Urgency::idle)) {
        return;
    }

    GuestFrame frame{.stamps = link_.stamps(), .offer = offer_number(), .ready = ready_};
    if (race()) {
        frame.race = report();
        for (const CarId car : all_cars) {
            part_.sent_until[car] = frame.race->inputs[car].end();
        }
    }
    const Bytes bytes = encode_packet(std::move(frame));
    connection_.transport->send(*peer, bytes, Delivery::best_effort);
    link_.record_sent(bytes.size());
}

} // namespace rally86
