#pragma once

#include "files/store/store.hpp"
#include "games/racing/series/event.hpp"
#include "net/protocol/messages.hpp"

namespace rally86 {

/// What network play remembers from one evening to the next.
struct NetworkChoices {
    static constexpr int most_addresses = 3;

    Event hosted = Event::rally;
    int people = 1;
    /// A guest is asked for a name only once.
    bool has_asked_names = false;
    /// The addresses that were typed, the latest first.
    std::vector<Address> addresses = {};
};

Path network_choices_path(const Store& store);

/// Any part that is missing or bad takes its default.
NetworkChoices load_network_choices(Store& store);

// Each changes its own part, and keeps the rest.
void remember_hosted(Store& store, Event event);
void remember_people(Store& store, int people);
void remember_names_asked(Store& store);
void remember_address(Store& store, const Address& address);

/// The events that can be hosted.
inline constexpr std::array hosted_events{Event::track, Event::rally, Event::party, Event::cup,
                                          Event::championship};

} // namespace rally86
