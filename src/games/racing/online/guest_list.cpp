#include "games/racing/online/guest_list.hpp"

#include "core/text.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// Asks the host whether to let a guest in. It closes by itself if the guest gives up.
class JoinRequestDialog final : public SuddenDialog {
public:
    JoinRequestDialog(Context& context, Host& host, const JoinRequest& request, bool is_to_watch,
                      Callback admit)
        : SuddenDialog(
              context, Message{"host.knock.title"},
              {{Message{"host.admit"}, std::move(admit)},
               {Message{"host.refuse"}, [&host, ticket = request.ticket] { host.refuse(ticket); }}},
              Message{is_to_watch ? "host.knock.to_watch" : "host.knock",
                      names_message(request.names), ip_text(request.from.ip)}),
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

} // namespace

FreeSeats GuestList::free_seats() const {
    return {count_of(seating_.free_seats(choices_)), phase_ == HostPhase::racing,
            most_watchers - count_of(seating_.watchers(host_))};
}

int GuestList::still_awaited() const {
    return free_seats().count > 0 ? std::max(awaited_ - seating_.machines(), 0) : 0;
}

void GuestList::sync(HostPhase phase) {
    phase_ = phase;
    drop_the_silent();
    forget_those_who_left();
    seating_.sync(host_, choices_);
    if (phase != HostPhase::racing) {
        seating_.seat_those_waiting(host_, choices_);
    }
    admit_those_expected();
    host_.set_free_seats(free_seats());

    if (const std::optional<JoinRequest> request = next_watcher();
        request && std::exchange(mentioned_, request->ticket) != request->ticket) {
        context_.notify("host.knock.in_race", names_message(request->names),
                        context_.hints({{let_in_keys(), "keys.let_in", {}}}).front().keys);
    }
}

// In a series, a driver who is cut off keeps the seat. Anyone else is still expected back.
void GuestList::drop_the_silent() {
    for (const MachineId guest :
         phase_ == HostPhase::lobby ? host_.guests() : seating_.watchers(host_)) {
        if (host_.member(guest)->away) {
            present_.erase(host_.member(guest)->ticket);
            host_.disconnect(guest);
        }
    }
}

void GuestList::forget_those_who_left() {
    std::set<Ticket> now;
    for (const MachineId guest : host_.guests()) {
        now.insert(host_.member(guest)->ticket);
    }
    for (const Ticket ticket : std::exchange(present_, now)) {
        if (!now.contains(ticket)) {
            expected_.remove(ticket);
        }
    }
}

void GuestList::forget_all() {
    for (const Ticket ticket : present_) {
        expected_.remove(ticket);
    }
}

void GuestList::admit_those_expected() {
    for (const JoinRequest& request : host_.requests()) {
        if (expected_.has(request.ticket) ||
            (still_awaited() > 0 && free_seats().seats_now(request))) {
            admit(request.ticket);
        }
    }
}

void GuestList::admit(Ticket ticket) {
    host_.set_free_seats(free_seats());
    if (!host_.admit(ticket)) {
        return;
    }
    expected_.add(ticket);
    present_.insert(ticket);
    if (phase_ != HostPhase::racing) {
        seating_.seat_those_waiting(host_, choices_);
    }
}

void GuestList::ask_about_next_guest() {
    for (const JoinRequest& request : host_.requests()) {
        if (question_.expired() && awaited_ == 0 && free_seats().lets_in_now(request)) {
            const auto question = std::make_shared<JoinRequestDialog>(
                context_, host_, request, !free_seats().seats_now(request),
                [this, ticket = request.ticket] { admit(ticket); });
            question_ = question;
            context_.open(question);
        }
    }
}

std::optional<JoinRequest> GuestList::next_watcher() const {
    for (const JoinRequest& request : host_.requests()) {
        if (phase_ == HostPhase::racing && free_seats().lets_watch(request)) {
            return request;
        }
    }
    return std::nullopt;
}

std::optional<Message> GuestList::watchers_line() const {
    std::string names;
    for (const MachineId guest : seating_.watchers(host_)) {
        names += names.empty() ? "" : ", ";
        names += context_.text(names_message(host_.member(guest)->names));
    }
    return names.empty() ? std::nullopt : std::optional{Message{"host.watchers", names}};
}

MenuItem GuestList::remove_item(MachineId guest) const {
    const Member& member = host_.member(guest).value();
    const std::string names = host_.has_cars(guest) ? host_.offered_race()->names_at(guest)
                                                    : context_.text(names_message(member.names));
    // The guest may have left, and another have its place, before the question is answered.
    const auto remove = [&host = host_, guest, ticket = member.ticket] {
        if (host.member(guest) && host.member(guest)->ticket == ticket) {
            host.remove(guest, Answer::removed);
        }
    };
    return {Message{"online.remove", shorten(names, 30)}, [&context = context_, remove] {
                confirm(context, Message{"host.remove.note"}, "host.remove", remove);
            }};
}

} // namespace rally86
