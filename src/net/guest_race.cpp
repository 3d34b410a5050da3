#include "net/guest.hpp"

namespace rally86 {

void Guest::receive_report(const HostReport& report) {
    SharedRace& shared = *race();
    // A guest accepts a lease only with all the inputs so far, since its own must follow them.
    if (part_.lease && part_.lease->number != report.lease.number) {
        part_.lease.reset();
        shared.log().drop_pending();
    }
    if (!report.more) {
        part_.lease = report.lease;
    }
    const auto from = part_.lease ? part_.lease->from : std::nullopt;
    for (const CarId car : shared.shown().cars()) {
        shared.log().accept(car, report.inputs[car]);
        const bool drives = from && offered_race()->cars_of(me())[car];
        shared.set_driving(car, drives ? std::optional{DrivingSpan{.from = *from}} : std::nullopt);
    }

    if (report.sync_check) {
        shared.expect(*report.sync_check);
    }
    shared.confirm();
    set_stage(report.stage, report.paused_by);
    if (has_cars(me())) {
        // The reading was taken after the host's clock had ticked, and this one has yet to.
        shared.clock().sync(report.clock, link_.latency() - 1);
        part_.worst_latency = report.worst_latency;
    } else {
        // A watcher's clock runs behind, so that each input is there when its turn falls due.
        constexpr Ticks margin = ticks_per_second / 8;
        const Ticks lag = margin + std::min(report.worst_latency, prediction_limit);
        shared.clock().sync({std::max(report.clock.time - lag, 0), report.clock.countdown}, 0);
    }
}

void Guest::run_race() {
    // By now the host has ended the lease. Its next report says how things stand.
    if (silence_ >= takeover_silence) {
        for (const CarId car : all_cars) {
            race()->set_driving(car, std::nullopt);
        }
    }
    // Another guest's inputs are relayed by the host, which adds this guest's latency to them.
    const auto is_another_guest = [this](std::optional<MachineId> owner) {
        return owner && owner != MachineId::host && owner != me();
    };
    const bool relayed = std::ranges::any_of(offered_race()->offer.owners.values, is_another_guest);
    race()->drive(prediction_limit + (relayed ? link_.latency_ticks() : 0));
    race()->present(std::max(part_.worst_latency - link_.latency_ticks(), 0));
}

void Guest::set_paused(bool paused) {
    part_.pause = {.number = part_.pause.number + 1, .paused = paused};
}

GuestReport Guest::report() const {
    const InputLog& log = race()->log();
    GuestReport report{.lease = part_.lease ? part_.lease->number : 0,
                       .has = log.counts(),
                       .pause = part_.pause,
                       .desynced = race()->is_desynced(),
                       .finished = race()->revealed().over() || race()->is_desynced()};
    for (const CarId car : all_cars) {
        report.inputs[car] = log.pending(car);
    }
    return report;
}

Urgency Guest::urgency() const {
    Urgency most = Urgency::idle;
    for (const CarId car : all_cars) {
        const InputRun& pending = race()->log().pending(car);
        if (!pending.inputs.empty() && !race()->confirmed().over()) {
            most = std::max(most, pending.end() != part_.sent_until[car] ? Urgency::new_input
                                                                         : Urgency::resend);
        }
    }
    return most;
}

} // namespace rally86
