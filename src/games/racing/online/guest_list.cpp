#include "games/racing/online/host_screen.hpp"
#include "net/host.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// The names in a join request, for a sentence.
Message names_in(const JoinRequest& request) {
    std::optional<Message> all;
    for (const std::string& name : request.names) {
        const Message one = name.empty() ? Message{"host.nameless"} : Message::literal(name);
        all = all ? Message{"device.pair", *all, one} : one;
    }
    return all.value();
}

/// Asks the host whether to let a guest in. It closes by itself if the guest gives up.
class JoinRequestDialog final : public SuddenDialog {
public:
    JoinRequestDialog(Context& context, Host& host, const JoinRequest& request, Callback admit)
        : SuddenDialog(
              context, Message{"host.knock.title"},
              {{Message{"host.admit"}, std::move(admit)},
               {Message{"host.refuse"}, [&host, ticket = request.ticket] { host.refuse(ticket); }}},
              Message{"host.knock", names_in(request), ip_text(request.from.ip)}),
          host_(host), ticket_(request.ticket) {
        context.play(Cue::checkpoint);
    }

    void update(const Input& input) override {
        const std::vector<JoinRequest> requests = host_.requests();
        if (std::ranges::find(requests, ticket_, &JoinRequest::ticket) == requests.end()) {
            close();
        } else {
            SuddenDialog::update(input);
        }
    }

private:
    // Going back refuses, or the question would only be asked again.
    void go_back() override {
        host_.refuse(ticket_);
        SuddenDialog::go_back();
    }

    Host& host_;
    Ticket ticket_;
};

bool looks_the_same(const Series& one, const Series& other) {
    const Match& a = one.match();
    const Match& b = other.match();
    // The set-ups alone would take a renamed map for the same one.
    return one.event() == other.event() && one.schedule().pack() == other.schedule().pack() &&
           a.setup.track == b.setup.track && a.names == b.names && a.setup == b.setup;
}

} // namespace

FreeSeats HostScreen::free_seats() const {
    return {count_of(seating_.free_seats(form_.choices())), is_in_series_};
}

void HostScreen::sync_guests() {
    advertiser_.tick(free_seats());
    for (const Ipv4 ip : advertiser_.own_ips()) {
        host_.answer_at(ip);
    }

    // In a series a guest that is cut off keeps its seat.
    for (const MachineId guest : guest_machines) {
        if (!is_in_series_ && host_.member(guest) && host_.member(guest)->away) {
            host_.remove(guest, Answer::seat_lost);
        }
    }
    seating_.sync(host_, form_.choices());

    // A join request is mentioned once, and only between races.
    const std::vector<JoinRequest> requests = host_.requests();
    if (is_in_series_ && !host_.is_racing() && !requests.empty() &&
        mentioned_ != requests.front().ticket) {
        mentioned_ = requests.front().ticket;
        context().notify("host.knock.later", names_in(requests.front()));
    }
    if (!is_in_series_) {
        show_lobby_to_guests();
    }
}

void HostScreen::answer_join_requests() {
    // The round trips are measured in this time, and the input delay is chosen by them.
    constexpr Ticks time_to_settle = ticks_per_second;
    const bool awaits_guests = options_.guests > seating_.machines() && free_seats().count > 0;
    gathered_for_ = options_.guests > 0 && !awaits_guests ? gathered_for_ + 1 : 0;
    if (gathered_for_ == time_to_settle) {
        start(Start::anew);
        return;
    }

    const std::vector<JoinRequest> requests = host_.requests();
    if (requests.empty() || gathered_for_ > 0) {
        return;
    }
    const JoinRequest& request = requests.front();
    if (awaits_guests) {
        admit(request.ticket);
    } else if (count_of(request.names) <= free_seats().count) {
        open<JoinRequestDialog>(host_, request, [this, ticket = request.ticket] { admit(ticket); });
    }
}

void HostScreen::admit(Ticket ticket) {
    host_.set_free_seats(free_seats());
    if (const std::optional<MachineId> guest = host_.admit(ticket)) {
        seating_.seat(*guest, *host_.member(*guest), form_.choices());
        shown_.reset();
    }
}

void HostScreen::show_lobby_to_guests() {
    if (seating_.machines() == 0 || !form_.schedule().usable()) {
        return;
    }
    OnlineMatch now = seating_.match_of(form_);
    now.match.names = driver_names(now.match, context());
    const Series series = form_.series_from(now.match);
    if (shown_ && shown_owners_ == now.owners && looks_the_same(*shown_, series)) {
        return;
    }
    shown_ = series;
    shown_owners_ = now.owners;
    if (!now.match.setup.solo()) {
        send_offer(host_, offer_of(series, now.owners, context()), context());
    }
}

} // namespace rally86
