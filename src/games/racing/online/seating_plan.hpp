#pragma once

#include "games/racing/online/offers.hpp"
#include "games/racing/setup/race_form.hpp"
#include "net/host.hpp"

namespace rally86 {

/// One person at a guest's machine.
struct GuestSeat {
    MachineId machine = MachineId::first_guest;
    GuestKey key;
    /// Empty for one who has not set a name.
    std::string name;
};

/// A match between machines, and which of them has each car.
struct OnlineMatch {
    Match match;
    CarOwners owners;
};

/// Which of a lobby's seats the guests have. They take those that the host's choices leave empty.
class SeatingPlan {
public:
    const std::optional<GuestSeat>& guest_in(Seat seat) const { return guests_[seat]; }
    int machines() const;
    std::vector<Seat> free_seats(const Choices& choices) const;
    /// False if a change of rules has left someone without a car.
    bool has_a_car_for_all(const Choices& choices) const;

    /// The guests that have no seat.
    std::vector<MachineId> watchers(const Host& host) const;

    /// Frees the seats of the guests that the host no longer has, and moves a guest without a
    /// car to a free seat.
    void sync(const Host& host, Choices& choices);
    /// Gives free seats to the guests that wait for some.
    void seat_those_waiting(const Host& host, Choices& choices);

    /// The name of the guest in a seat, with its number if it has a namesake.
    std::string name_in(Seat seat, const RaceForm& form, const Context& context) const;
    OnlineMatch match_of(const RaceForm& form) const;

private:
    PerSeat<std::optional<GuestSeat>> guests_;
};

} // namespace rally86
