#pragma once

#include "files/store.hpp"
#include "games/racing/series/event.hpp"
#include "net/messages.hpp"

namespace rally86 {

/// What network play remembers from one evening to the next.
struct Remembered {
    static constexpr int most_addresses = 3;

    Event hosted = Event::rally;
    int people = 1;
    /// Those that were typed, the latest first.
    std::vector<Address> addresses = {};

    /// A seat that was not given up, so that it can be had again after a crash.
    struct HeldSeat {
        Address host;
        Ticket ticket = {};
    };
    std::optional<HeldSeat> seat = {};
};

/// Any part that is missing or bad takes its default.
Remembered load_remembered(Store& store);

// Each changes its own part, and keeps the rest.
void remember_hosted(Store& store, Event event);
void remember_people(Store& store, int people);
void remember_address(Store& store, const Address& address);
void remember_seat(Store& store, const Remembered::HeldSeat& seat);
/// It keeps a seat that another copy of the game has stored since.
void forget_seat(Store& store, Ticket ticket);

/// The events that can be hosted.
inline constexpr std::array hosted_events{Event::track, Event::rally, Event::cup,
                                          Event::championship};

} // namespace rally86
