#include "net/guest.hpp"

namespace rally86 {

namespace {

constexpr Ticks milliseconds(int count) {
    return count * ticks_per_second / 1000;
}

/// How long each step of a call may take before the guest dials again.
constexpr Ticks time_to_connect = milliseconds(600);
constexpr Ticks time_to_answer = milliseconds(1200);
constexpr Ticks longest_gap = milliseconds(1500);

constexpr Ticks time_between_hellos = milliseconds(100);
/// The silences after which it gives up.
constexpr Ticks stranger_gives_up = milliseconds(8000);
constexpr Ticks member_gives_up = milliseconds(30'000);

} // namespace

Guest::Guest(Network& network, Address host, std::vector<std::string> names, Ticket ticket)
    : network_(network), address_(std::move(host)),
      hello_{.ticket = ticket, .names = std::move(names)} {
    if (const auto ip = parse_ipv4(address_.host)) {
        host_ = Endpoint{*ip, address_.port};
    } else {
        looked_up_ = network.look_up(address_.host);
    }
}

void Guest::say_goodbye() {
    if (const auto peer = connection()) {
        for (int copy = 0; copy < farewell_copies; ++copy) {
            call_.transport->send(*peer, encode_packet(Goodbye{}), Delivery::best_effort);
        }
    }
}

std::optional<PeerId> Guest::connection() const {
    const auto peers = call_.transport ? call_.transport->peers() : std::vector<PeerId>{};
    return peers.empty() ? std::nullopt : std::optional{peers.front()};
}

void Guest::tick() {
    if (ending_) {
        return;
    }
    link_.tick(bytes_a_second);
    try {
        if (++silence_ >= (is_seated() ? member_gives_up : stranger_gives_up)) {
            throw Failure{Message{words_for_silence(), address_text(address_), address_.port}};
        }
        find_host();
        keep_connected();
        if (race()) {
            run_race();
        }
        send();
    } catch (const Failure& failure) {
        ending_ = failure.message();
        call_ = {};
    }
}

std::string_view Guest::words_for_silence() const {
    if (is_seated()) {
        return "net.lost";
    }
    if (answer_) {
        return "net.no_longer_answers";
    }
    return host_ ? "net.no_answer" : "net.no_such_host";
}

void Guest::find_host() {
    if (host_ || looked_up_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
        return;
    }
    const std::optional<Ipv4> ip = looked_up_.get();
    if (!ip) {
        throw Failure{Message{"net.no_such_host", address_text(address_)}};
    }
    host_ = Endpoint{*ip, address_.port};
    silence_ = 0;
}

void Guest::keep_connected() {
    if (call_.transport) {
        ++call_.silence;
        for (const Arrival& arrival : call_.transport->receive()) {
            if (call_.transport) {
                receive(arrival);
            }
        }
    }
    const Ticks limit = call_.answered ? longest_gap : time_to_answer;
    if (host_ && (!call_.transport || call_.silence > (connection() ? limit : time_to_connect))) {
        call_ = {network_.dial(*host_)};
        link_.reconnect();
    }
}

void Guest::receive(const Arrival& arrival) {
    std::optional<Packet> packet = decode_packet(arrival.bytes);
    if (!packet || !link_.tolerates(arrival.bytes.size())) {
        throw Failure{Message{"net.garbled"}};
    }
    // Replies are no sign of life to a guest that wants its seat back.
    if (!is_seated() || !std::holds_alternative<Reply>(*packet)) {
        silence_ = 0;
    }
    call_.silence = 0;
    call_.answered = true;
    if (const auto* frame = std::get_if<HostFrame>(&*packet)) {
        hear(*frame);
    } else if (const auto* reply = std::get_if<Reply>(&*packet)) {
        hear(*reply);
    } else if (auto* offer = std::get_if<Offer>(&*packet); offer != nullptr && call_.seated) {
        hear(std::move(*offer));
    } else {
        throw Failure{Message{"net.garbled"}};
    }
}

void Guest::hear(const Reply& reply) {
    // The ticket that it had stored is of no more use, so it asks as a newcomer.
    if (!is_seated() &&
        (reply.answer == Answer::ticket_in_use || reply.answer == Answer::seat_lost)) {
        hello_.ticket = network_.fresh_ticket();
        call_ = {}; // An answer to the old one may still be on its way.
        return;
    }
    switch (reply.answer) {
    case Answer::asking:
    case Answer::racing: answer_ = reply.answer; break;
    case Answer::ticket_in_use: break; // The host has yet to notice its silence.
    case Answer::wrong_version:
        throw Failure{
            Message{"net.answer.wrong_version", version_words(reply.version), version_words({})}};
    default: throw Failure{Message{"net.answer." + std::string{name_of(reply.answer)}}};
    }
}

void Guest::hear(const HostFrame& frame) {
    if (frame.you == MachineId::host || (is_seated() && frame.you != me())) {
        throw Failure{Message{"net.garbled"}};
    }
    if (!link_.hear(frame.stamps)) {
        return;
    }
    call_.seated = hello_.returning = true;
    set_me(frame.you);
    if (frame.roster) {
        set_roster(*frame.roster);
    }
    if (race() && frame.race && frame.offer == offer_number()) {
        hear(*frame.race);
    }
}

void Guest::hear(Offer offer) {
    if (offer.number <= offer_number()) {
        return;
    }
    try {
        set_fixture(read_fixture(std::move(offer)));
    } catch (const Failure& failure) {
        throw Failure{Message{"net.bad_race", failure.message()}};
    }
    part_ = {};
    ready_ = ready_ && !race();
}

void Guest::hear(const HostReport& report) {
    SharedRace& shared = *race();
    // It takes up a lease only with all the pads so far, since its own must carry on from them.
    if (part_.lease && part_.lease->number != report.lease.number) {
        part_.lease.reset();
        shared.log().drop_pending();
    }
    if (!report.more) {
        part_.lease = report.lease;
    }
    const auto from = part_.lease ? part_.lease->from : std::nullopt;
    for (const CarId car : shared.shown().cars()) {
        shared.log().accept(car, report.pads[car]);
        const bool drives = from && fixture()->cars_of(me())[car];
        shared.set_stint(car, drives ? std::optional{Stint{.from = *from}} : std::nullopt);
    }

    if (report.checkpoint) {
        shared.expect(*report.checkpoint);
    }
    shared.confirm();
    set_stage(report.stage, report.paused_by);
    // The reading was taken after the host's clock had ticked, and this one has yet to.
    shared.clock().follow(report.clock, link_.trip() - 1);
    part_.slowest_trip = report.slowest_trip;
}

void Guest::run_race() {
    // By now the host has ended the lease. Its next report says how things stand.
    if (silence_ >= takeover_silence) {
        for (const CarId car : all_cars) {
            race()->set_stint(car, std::nullopt);
        }
    }
    // Another guest's pads come by way of the host, and so take one trip more.
    const auto is_another_guest = [this](std::optional<MachineId> owner) {
        return owner && owner != MachineId::host && owner != me();
    };
    const bool relayed = std::ranges::any_of(fixture()->offer.owners.values, is_another_guest);
    race()->drive(usual_patience + (relayed ? link_.whole_trip() : 0));
    race()->present(std::max(part_.slowest_trip - link_.whole_trip(), 0));
}

void Guest::set_paused(bool paused) {
    part_.pause = {.number = part_.pause.number + 1, .paused = paused};
}

GuestReport Guest::report() const {
    const PadLog& log = race()->log();
    GuestReport report{.lease = part_.lease ? part_.lease->number : 0,
                       .has = log.counts(),
                       .pause = part_.pause,
                       .out_of_step = race()->is_out_of_step(),
                       .finished = race()->revealed().over() || race()->is_out_of_step()};
    for (const CarId car : all_cars) {
        report.pads[car] = log.pending(car);
    }
    return report;
}

Urgency Guest::urgency() const {
    Urgency most = Urgency::idle;
    for (const CarId car : all_cars) {
        const PadRun& pending = race()->log().pending(car);
        if (!pending.pads.empty() && !race()->confirmed().over()) {
            most = std::max(most, pending.end() != part_.sent_until[car] ? Urgency::news
                                                                         : Urgency::repeat);
        }
    }
    return most;
}

void Guest::send() {
    const std::optional<PeerId> peer = connection();
    if (!peer) {
        return;
    }
    if (!call_.seated) {
        if (--call_.until_next_hello <= 0) {
            call_.until_next_hello = time_between_hellos;
            call_.transport->send(*peer, encode_packet(hello_), Delivery::best_effort);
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
            part_.sent_until[car] = frame.race->pads[car].end();
        }
    }
    const Bytes bytes = encode_packet(std::move(frame));
    call_.transport->send(*peer, bytes, Delivery::best_effort);
    link_.note_sent(bytes.size());
}

} // namespace rally86
