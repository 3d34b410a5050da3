#include "drivers/driver.hpp"
#include "net/host.hpp"

namespace rally86 {

namespace {

/// A middling level, so that a guest neither gains nor loses much by a disconnection.
constexpr Level stand_in = Level::five;
/// A guest's lost time grows by 1 in each tick that the race waits for it, and falls by this in any
/// other. So it keeps growing if the race waits for more than a fifth of the time.
constexpr double lost_time_decay = 0.25;

} // namespace

void Host::offer(Offer offer) {
    if (offer.replay.size() > longest_offered_replay) {
        throw Failure{"net.map_too_large", longest_offered_replay / 1000};
    }
    next_ = read_offer(std::move(offer));
}

void Host::call_off() {
    next_.reset();
    if (is_racing()) {
        OfferedRace stopped = offered_race().value();
        stopped.offer.begins = false;
        begin(std::move(stopped));
    }
}

bool Host::is_racing() const {
    return race() && !race()->confirmed().over() && !race()->is_desynced();
}

bool Host::may_begin_next() const {
    const auto has_seen_the_end = [this](MachineId guest) {
        return members_[guest]->away || members_[guest]->part.report.finished;
    };
    return !race() || is_racing() || since_race_ended_ >= takeover_silence ||
           std::ranges::all_of(driving_guests(), has_seen_the_end);
}

void Host::begin(OfferedRace next) {
    next.offer.number = offer_number() + 1;
    next.offer.input_delay = input_delay(next.offer.owners);
    set_offered_race(std::move(next));
    since_race_ended_ = 0;
    for (const MachineId guest : guests()) {
        members_[guest]->part = {};
    }
    if (!race()) {
        return;
    }
    for (const CarId car : race()->shown().cars()) {
        if (offered_race()->offer.owners[car].value_or(MachineId::host) == MachineId::host) {
            race()->set_driving(car, DrivingSpan{});
        }
    }
    for (const MachineId guest : guest_machines) {
        if (!members_[guest] || members_[guest]->away) {
            take_over(guest);
        }
    }
}

Ticks Host::worst_latency(const CarOwners& owners) const {
    Ticks worst = 0;
    for (const MachineId guest : guests()) {
        if (!members_[guest]->away && contains(owners.values, guest)) {
            worst = std::max(worst, members_[guest]->link.latency_ticks());
        }
    }
    return worst;
}

// The input delay covers the latency of an input, which takes two hops from guest to guest. One
// tick of each hop is only the wait for the next poll of the socket.
Ticks Host::input_delay(const CarOwners& owners) const {
    const auto drives = [&owners](MachineId guest) { return contains(owners.values, guest); };
    const int hops = std::ranges::count_if(guests(), drives) > 1 ? 2 : 1;
    return Range{0, longest_input_delay}.clamp(hops * (worst_latency(owners) - 1));
}

void Host::pause(bool paused, MachineId by) {
    if (is_racing() && stage() == (paused ? RaceStage::running : RaceStage::paused)) {
        set_stage(paused ? RaceStage::paused : RaceStage::running, by);
    }
}

bool Host::receive_report(MachineId guest, const GuestReport& report) {
    Member& member = *members_[guest];
    InputLog& log = race()->log();
    const OwnCars own = offered_race()->cars_of(guest);
    const int last_plausible_turn = race()->turn_in(3 * ticks_per_second);
    for (const CarId car : all_cars) {
        const InputRun& run = report.inputs[car];
        const bool may_drive = own[car] && run.end() <= last_plausible_turn;
        if (report.has[car] > log.count(car) || (!run.inputs.empty() && !may_drive)) {
            return false;
        }
    }

    const Lease lease = member.part.lease;
    for (const CarId car : all_cars) {
        if (report.lease == lease.number && lease.from && log.count(car) >= *lease.from) {
            log.accept(car, report.inputs[car]);
        }
    }
    if (has_cars(guest) && report.pause.number > member.part.report.pause.number) {
        pause(report.pause.paused, guest);
    }
    if (has_cars(guest) && report.desynced) {
        set_stage(RaceStage::desynced);
    }
    member.part.report = report;
    if (member.away && has_caught_up(member) &&
        (!member.part.was_too_slow || member.link.is_steady())) {
        hand_back(guest);
    }
    return true;
}

bool Host::has_caught_up(const Member& member) const {
    const Race& now = race()->confirmed();
    const int turns_in_a_second = ticks_per_second / turn_ticks(now.setup().speed);
    return std::ranges::all_of(now.cars(), [&](CarId car) {
        return member.part.report.has[car] >= now.turns() - turns_in_a_second;
    });
}

void Host::take_over(MachineId guest) {
    if (std::optional<Member>& member = members_[guest]) {
        member->away = true;
        member->part.holding_up = 0;
        member->part.time_lost = 0;
        member->part.lease = {.number = member->part.lease.number + 1, .from = std::nullopt};
    }
    if (paused_by() == guest) {
        pause(false, MachineId::host);
    }
    for (const CarId car : all_cars) {
        if (is_racing() && offered_race()->cars_of(guest)[car]) {
            race()->set_source(car, driver_source(race()->revealed(), car, stand_in));
            race()->set_driving(car, DrivingSpan{.stands_in = true});
        }
    }
}

// The computer drives on until the guest has had time to receive its new lease.
void Host::hand_back(MachineId guest) {
    constexpr Ticks margin = ticks_per_second / 20;
    Member& member = *members_[guest];
    const int turn = race()->turn_in(member.link.latency_ticks() + margin);
    member.away = false;
    member.part.lease = {.number = member.part.lease.number + 1, .from = turn};
    for (const CarId car : all_cars) {
        if (offered_race()->cars_of(guest)[car]) {
            race()->set_driving(car, DrivingSpan{.until = turn, .stands_in = true});
        }
    }
}

bool Host::have_all_people_finished() const {
    const Race& now = race()->revealed();
    return std::ranges::all_of(now.cars(), [&](CarId car) {
        return !offered_race()->offer.owners[car] || now.car(car).finished_at;
    });
}

void Host::run_race() {
    SharedRace& shared = *race();
    const auto lacks_offer = [this](MachineId guest) {
        return !members_[guest]->away && members_[guest]->has_offer != offer_number();
    };
    const bool gathered =
        stage() == RaceStage::gathering && std::ranges::none_of(driving_guests(), lacks_offer);
    // The winning input may have been on its way when someone paused.
    const bool won_in_a_pause = stage() == RaceStage::paused && shared.confirmed().over();
    if (gathered || won_in_a_pause) {
        set_stage(RaceStage::running);
    }

    shared.confirm();
    shared.drive(prediction_limit);
    shared.log().accept_pending();
    if (is_racing() && have_all_people_finished()) {
        shared.skip_to_end();
    }
    shared.confirm();
    shared.mark_end_verified();
    shared.present(worst_latency());

    for (const MachineId guest : driving_guests()) {
        const bool awaited =
            stage() == RaceStage::gathering
                ? lacks_offer(guest)
                : shared.is_waiting() && offered_race()->cars_of(guest)[shared.awaited()];
        Member::Part& part = members_[guest]->part;
        part.holding_up = awaited ? part.holding_up + 1 : 0;
        part.time_lost =
            awaited ? part.time_lost + 1 : std::max(part.time_lost - lost_time_decay, 0.0);
    }
    if (!is_racing()) {
        since_race_ended_ = std::min(since_race_ended_ + 1, takeover_silence);
    }
}

int Host::inputs_of_others(MachineId guest) const {
    const OwnCars own = offered_race()->cars_of(guest);
    int total = 0;
    for (const CarId car : all_cars) {
        total += own[car] ? 0 : race()->log().count(car);
    }
    return total;
}

Urgency Host::urgency_for(MachineId guest) const {
    const Member& member = *members_[guest];
    if (member.link.silence() >= noticed_silence) {
        return Urgency::idle;
    }
    if (inputs_of_others(guest) > member.part.inputs_sent) {
        return Urgency::new_input;
    }
    return member.part.report.has != race()->log().counts() ? Urgency::resend : Urgency::idle;
}

HostReport Host::report_for(const Member& member, bool with_sync_check) const {
    HostReport report{.stage = stage(),
                      .paused_by = paused_by(),
                      .clock = race()->clock().reading(),
                      .worst_latency = worst_latency(),
                      .lease = member.part.lease};
    if (with_sync_check) {
        report.sync_check = race()->sync_check();
    }
    if (member.link.silence() >= takeover_silence) {
        report.more = true;
        return report;
    }
    const InputLog& log = race()->log();
    for (const CarId car : all_cars) {
        const int has = member.part.report.has[car];
        report.inputs[car] = log.run_from(car, has);
        report.more = report.more || log.count(car) - has > longest_run;
    }
    return report;
}

} // namespace rally86
