#include "net/host.hpp"

namespace rally86 {

namespace {

Ticks silence_of(const Member& member) {
    const Member::Part& part = member.part;
    const bool is_overdue =
        part.holding_up >= noticed_silence || part.time_lost >= takeover_silence;
    const Ticks waited = is_overdue ? static_cast<Ticks>(part.time_lost) : part.holding_up;
    return std::min(std::max(member.link.silence(), waited), takeover_silence);
}

} // namespace

Host::Host(std::unique_ptr<Transport> transport)
    : transport_(std::move(transport)), gate_(*transport_) {
    update_roster();
}

void Host::say_goodbye(Parting parting) {
    const Answer why = parting == Parting::for_good ? Answer::host_left : Answer::host_closed;
    for (const MachineId guest : guests()) {
        gate_.reply(members_[guest]->peer, why, goodbye_copies);
    }
}

std::vector<MachineId> Host::guests() const {
    std::vector<MachineId> seated{guest_machines.begin(), guest_machines.end()};
    std::erase_if(seated, [this](MachineId guest) { return !members_[guest]; });
    return seated;
}

std::vector<MachineId> Host::driving_guests() const {
    std::vector<MachineId> driving = guests();
    std::erase_if(driving, [this](MachineId guest) { return !has_cars(guest); });
    return driving;
}

int Host::share_of(MachineId guest) const {
    return has_cars(guest) ? bytes_a_second / count_of(driving_guests())
                           : bytes_a_second_to_a_watcher;
}

std::optional<MachineId> Host::free_place() const {
    for (const MachineId guest : guest_machines) {
        if (!members_[guest] && !has_cars(guest) &&
            !(next_ && next_->cars_of(guest) != OwnCars{})) {
            return guest;
        }
    }
    return std::nullopt;
}

std::vector<PeerId> Host::seated_peers() const {
    std::vector<PeerId> peers;
    for (const MachineId guest : guests()) {
        peers.push_back(members_[guest]->peer);
    }
    return peers;
}

void Host::tick() {
    for (const MachineId guest : guests()) {
        members_[guest]->link.tick(share_of(guest));
    }
    for (const Arrival& arrival : transport_->receive()) {
        receive(arrival);
    }
    gate_.tick(seated_peers());
    until_version_news_ = std::max(until_version_news_ - 1, 0);
    if (const auto version = gate_.take_other_version(); version && until_version_news_ == 0) {
        until_version_news_ = 10 * ticks_per_second;
        news_.emplace_back("net.other_version_knocked", version_words(*version), version_words({}));
    }

    for (const MachineId guest : guests()) {
        check_silence(guest);
    }
    if (race()) {
        run_race();
    }
    if (next_ && may_begin_next()) {
        begin(*std::exchange(next_, std::nullopt));
    }
    update_roster();
    for (const MachineId guest : guests()) {
        send_offer(guest);
        send_frame(guest);
    }
}

void Host::receive(const Arrival& arrival) {
    for (const MachineId guest : guests()) {
        if (Member& member = *members_[guest]; member.peer == arrival.from) {
            const std::optional<Packet> packet = decode_packet(arrival.bytes);
            if (!member.link.accept_message(arrival.bytes.size()) || !packet ||
                !receive_from_member(guest, *packet)) {
                expel(guest);
            }
            return;
        }
    }
    receive_unseated(arrival);
}

void Host::receive_unseated(const Arrival& arrival) {
    const std::optional<Hello> hello = gate_.receive(arrival);
    if (!hello) {
        return;
    }
    for (const MachineId guest : guests()) {
        Member& member = *members_[guest];
        if (member.ticket != hello->ticket) {
            continue;
        }
        // A copied settings folder gives two machines the same ticket.
        if (member.link.silence() < noticed_silence || hello->names.size() != member.names.size()) {
            gate_.reply(arrival.from, Answer::ticket_in_use);
            return;
        }
        transport_->drop(std::exchange(member.peer, arrival.from));
        member.link.reconnect();
        member.has_offer = member.sent_offer = 0;
        if (member.part.report.finished) {
            member.skipped_offer = offer_number();
        }
        return;
    }
    gate_.answer_hello(arrival.from, *hello, free_seats_);
}

bool Host::receive_from_member(MachineId guest, const Packet& packet) {
    Member& member = *members_[guest];
    if (const auto* goodbye = std::get_if<Goodbye>(&packet)) {
        goodbye->parting == Parting::for_good ? disconnect(guest) : take_over(guest);
        return true;
    }
    const auto* frame = std::get_if<GuestFrame>(&packet);
    if (frame == nullptr) {
        return std::holds_alternative<Hello>(packet); // Sent before it knew of its seat.
    }
    if (!member.link.accept_frame(frame->stamps)) {
        return true;
    }
    member.ready = frame->ready;
    member.has_offer = frame->offer;
    member.away = member.away && is_racing();
    const bool about_this_race = race() && frame->race && frame->offer == offer_number();
    return frame->offer <= offer_number() &&
           (!about_this_race || receive_report(guest, *frame->race));
}

std::optional<MachineId> Host::admit(Ticket ticket) {
    const std::vector<JoinRequest> waiting = requests();
    const auto request = std::ranges::find(waiting, ticket, &JoinRequest::ticket);
    const std::optional<MachineId> place = free_place();
    if (request == waiting.end() || !place || !free_seats_.lets_in_now(*request)) {
        return std::nullopt;
    }
    const bool is_seated = free_seats_.seats_now(*request);
    if (is_seated) {
        free_seats_.count -= count_of(request->names);
    } else {
        --free_seats_.to_watch;
    }
    members_[*place] =
        Member{ticket, request->names, gate_.take_request(ticket).value(), request->wish};
    if (is_seated || (race() && !is_racing())) {
        members_[*place]->skipped_offer = offer_number();
    }
    update_roster();
    return place;
}

void Host::remove(MachineId guest, Answer why) {
    if (const std::optional<Member>& member = members_[guest]) {
        gate_.reply(member->peer, why, goodbye_copies);
        gate_.ban(member->ticket, why);
        disconnect(guest);
    }
}

void Host::expel(MachineId guest) {
    news_.emplace_back("net.expelled", has_cars(guest)
                                           ? Message::literal(offered_race()->names_at(guest))
                                           : names_message(members_[guest]->names));
    remove(guest, Answer::misbehaved);
}

void Host::disconnect(MachineId guest) {
    take_over(guest);
    transport_->drop(members_[guest]->peer);
    members_[guest].reset();
    update_roster();
}

void Host::check_silence(MachineId guest) {
    constexpr int most_stalls = 2;
    Member& member = *members_[guest];
    if (member.away || silence_of(member) < takeover_silence) {
        return;
    }
    const bool has_stalled = member.part.holding_up >= takeover_silence / 2;
    member.part.was_too_slow = member.link.silence() < takeover_silence / 2;
    take_over(guest);
    if (has_stalled && member.link.silence() < noticed_silence &&
        ++member.part.stalls > most_stalls) {
        expel(guest);
    }
}

void Host::update_roster() {
    MachineRoster roster;
    roster[MachineId::host] = MachineStatus{.ready = true};
    for (const MachineId guest : guests()) {
        const Member& member = *members_[guest];
        roster[guest] = {member.link.ping(), silence_of(member), member.away, member.ready};
    }
    set_roster(roster);
}

MachineRoster Host::roster_for(MachineId guest) const {
    MachineRoster sent = roster();
    for (const MachineId other : guest_machines) {
        if (other != guest && !has_cars(other)) {
            sent[other].reset();
        }
    }
    return sent;
}

// One offer is on its way at a time, so the queue of a silent guest does not grow.
void Host::send_offer(MachineId guest) {
    Member& member = *members_[guest];
    member.until_next_offer = std::max(member.until_next_offer - 1, 0);
    const bool wanted =
        member.has_offer != offer_number() && member.skipped_offer != offer_number();
    const bool can_receive =
        member.link.has_received_frame() && member.sent_offer <= member.has_offer;
    if (!wanted || !can_receive || (member.until_next_offer > 0 && !race())) {
        return;
    }
    const Bytes bytes = encode_packet(offered_race()->offer);
    transport_->send(member.peer, bytes, Delivery::reliable);
    member.sent_offer = offer_number();
    // Stepping through the maps in the lobby takes no more than half of the guest's share.
    const int share = share_of(guest) / 2;
    member.until_next_offer = count_of(bytes) * ticks_per_second / share;
}

void Host::send_frame(MachineId guest) {
    Member& member = *members_[guest];
    member.until_next_roster = std::max(member.until_next_roster - 1, 0);
    const bool in_race = race() && member.has_offer == offer_number();
    if (!member.link.is_time_to_send(in_race ? urgency_for(guest) : Urgency::idle)) {
        return;
    }

    HostFrame frame{.stamps = member.link.stamps(), .you = guest, .offer = offer_number()};
    if (member.until_next_roster == 0) {
        member.until_next_roster = ticks_per_second / 5;
        frame.roster = roster_for(guest);
    }
    if (in_race) {
        frame.race = report_for(member, frame.roster || race()->confirmed().over());
        member.part.inputs_sent = inputs_of_others(guest);
    }
    const Bytes bytes = encode_packet(std::move(frame));
    transport_->send(member.peer, bytes, Delivery::best_effort);
    member.link.record_sent(bytes.size());
}

} // namespace rally86
