#include "games/racing/online/expected_guests.hpp"

#include "files/store/table.hpp"
#include "games/racing/online/network_choices.hpp"

namespace rally86 {

namespace {

/// From each ticket to a number that is greater for a later guest.
using StoredGuests = Table<Ticket, int>;

constexpr int most_expected_guests = 16;
constexpr Range guest_serials{0, 1'000'000'000};

// The ticket is a text, since many editors would round so large a number.
StoredGuests guests_in(Store& store) {
    const auto read = [](const std::string& /*name*/, const Fields& fields) {
        const std::optional<std::uint64_t> ticket = whole_number(fields.json().at("ticket"));
        require_shape(ticket.has_value());
        return StoredGuests::Entry{Ticket{*ticket}, fields.number("serial", guest_serials, 0)};
    };
    const auto write = [](Ticket ticket, int serial, Json& json) {
        json = {{"ticket", std::to_string(static_cast<std::uint64_t>(ticket))}, {"serial", serial}};
        return std::string{};
    };
    return {store, {network_choices_path(store), "guests", TableLayout::listed}, read, write};
}

} // namespace

ExpectedGuests::ExpectedGuests(Store& store) : store_(&store) {
    for (const auto& entry : guests_in(store).load()) {
        tickets_.insert(entry.first);
    }
}

void ExpectedGuests::add(Ticket ticket) {
    if (!tickets_.insert(ticket).second) {
        return;
    }
    guests_in(*store_).update([ticket](StoredGuests::Entries& guests) {
        const auto serial_of = [](const auto& entry) { return entry.second; };
        const int last =
            guests.empty() ? 0 : std::ranges::max_element(guests, {}, serial_of)->second;
        guests[ticket] = guest_serials.clamp(last + 1);
        if (count_of(guests) > most_expected_guests) {
            guests.erase(std::ranges::min_element(guests, {}, serial_of));
        }
    });
}

void ExpectedGuests::remove(Ticket ticket) {
    tickets_.erase(ticket);
    guests_in(*store_).update([ticket](StoredGuests::Entries& guests) { guests.erase(ticket); });
}

} // namespace rally86
