#pragma once

#include "games/racing/online/expected_guests.hpp"
#include "games/racing/online/seating_plan.hpp"

namespace rally86 {

enum class HostPhase : std::uint8_t { lobby, between_races, racing };

/// In a race, these let in someone who has asked to watch it.
inline std::vector<Chord> let_in_keys() {
    return {Key::tab, Key::gamepad_select};
}

/// Decides for a host who is let in, and who of them has a seat.
class GuestList {
public:
    /// `host` and `choices` must outlive it. The first so many `awaited` machines that come to
    /// drive are let in without a question.
    GuestList(Context& context, Host& host, Choices& choices, int awaited)
        : context_(context), host_(host), choices_(choices), expected_(context.store),
          awaited_(awaited) {}

    /// Call it in every tick, whatever screen is up.
    void sync(HostPhase phase);
    /// Opens the question about a guest who waits, if there is one and no question is open.
    void ask_about_next_guest();
    /// In a race, the request of someone who could watch it.
    std::optional<JoinRequest> next_watcher() const;
    void admit(Ticket ticket);
    /// For a host that ends the game: nobody is expected back.
    void forget_all();

    const SeatingPlan& seating() const { return seating_; }
    FreeSeats free_seats() const;
    /// The machines of `awaited` that have yet to come, while there are seats for them.
    int still_awaited() const;
    void stop_awaiting() { awaited_ = 0; }
    /// Who watches, if anyone does.
    std::optional<Message> watchers_line() const;
    /// The row that sends a guest away.
    MenuItem remove_item(MachineId guest) const;

private:
    void drop_the_silent();
    void forget_those_who_left();
    void admit_those_expected();

    Context& context_;
    Host& host_;
    Choices& choices_;
    SeatingPlan seating_;
    ExpectedGuests expected_;
    int awaited_;
    HostPhase phase_ = HostPhase::lobby;
    /// The tickets of the host's guests at the last call.
    std::set<Ticket> present_;
    std::weak_ptr<Screen> question_;
    /// The request that the host has been told of during a race.
    std::optional<Ticket> mentioned_;
};

} // namespace rally86
