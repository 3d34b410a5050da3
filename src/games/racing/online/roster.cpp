#include "games/racing/online/roster.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

void draw_link(Canvas& canvas, Rect area, MachineId machine, const MachineStatus& status,
               const Context& context) {
    constexpr int highest_good_ping = 160;
    if (machine == MachineId::host) {
        canvas.write(area, context.text("roster.host"), {Colour::dim}, Align::right);
    } else if (status.away || status.silence >= noticed_silence) {
        canvas.write(area, context.text("roster.silent"), {Colour::danger}, Align::right);
    } else {
        canvas.write(area, (status.ready ? "✓ " : "") + context.text("roster.ping", status.ping),
                     {status.ping <= highest_good_ping ? Colour::good : Colour::accent},
                     Align::right);
    }
}

/// The string for what has become of a guest that had a seat.
std::optional<std::string_view> news_of(MachineStatus before, std::optional<MachineStatus> now,
                                        bool racing) {
    if (!now) {
        return "net.gone";
    }
    if (now->away != before.away && racing) {
        return now->away ? "net.taken_over" : "net.back";
    }
    return now->ready && !before.ready ? std::optional{"net.is_ready"} : std::nullopt;
}

} // namespace

void draw_roster(Canvas& canvas, const Match& match, const CarOwners& owners,
                 const MachineRoster& roster, const Context& context) {
    canvas.panel(roster_area);
    for (const CarId car : first_cars(match.setup.cars)) {
        const std::optional<MachineId> owner = owners[car];
        const Rect row = roster_area.inset(2, 1).row(static_cast<int>(car));
        const Point after =
            canvas.write(row, ' ' + encode(sign_of(car)) + ' ', lit(colour_of(car)));
        canvas.write(after + Point{1, 0}, driver_name(match, car, context));
        if (!owner) {
            canvas.write(row, context.text("device.computer"), {Colour::dim}, Align::right);
        } else {
            draw_link(canvas, row, *owner, roster[*owner].value_or(MachineStatus{.away = true}),
                      context);
        }
    }
}

Presences presences_in(const NetSession& session) {
    Presences presences;
    for (const CarId car : all_cars) {
        const std::optional<MachineId> owner =
            session.offered_race() ? session.offered_race()->offer.owners[car] : std::nullopt;
        if (!owner || owner == MachineId::host || !session.roster()[MachineId::host]) {
            continue;
        }
        const MachineStatus status = session.roster()[*owner].value_or(MachineStatus{.away = true});
        if (status.away || status.ready) {
            presences[car] = status.away ? Presence::stood_in : Presence::ready;
        }
    }
    return presences;
}

void RosterWatch::update(const NetSession& session, Context& context) {
    const bool racing = session.race() && !session.race()->revealed().over();
    cut_off_ = racing && session.has_cars(session.me()) &&
               (cut_off_ || session.host_silence() >= takeover_silence);
    if (cut_off_ && session.drives_own_cars()) {
        cut_off_ = false;
        context.notify("net.yours_again");
    }
    for (const MachineId guest : guest_machines) {
        const std::optional<MachineStatus>& now = session.roster()[guest];
        const std::optional<MachineStatus> before = std::exchange(last_[guest], now);
        if (now && !before) {
            context.play(Cue::flag);
            names_[guest].clear(); // They were those of the last machine in this place.
        }
        if (std::string names =
                session.offered_race() ? session.offered_race()->names_at(guest) : "";
            !names.empty()) {
            names_[guest] = std::move(names);
        }
        const auto news = before ? news_of(*before, now, racing) : std::nullopt;
        if (news && guest != session.me() && !names_[guest].empty()) {
            context.notify(*news, names_[guest]);
        }
    }
}

} // namespace rally86
