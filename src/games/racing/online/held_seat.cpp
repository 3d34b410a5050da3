#include "games/racing/online/held_seat.hpp"

#include "files/store/table.hpp"
#include "games/racing/online/network_choices.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// Older tickets than so many are dropped.
constexpr int most_stored_seats = 8;
constexpr Range seat_serials{0, 1'000'000'000};

struct StoredSeat {
    Address host;
    std::vector<std::string> drivers;
    /// The later seat has the greater.
    int serial = 0;

    bool operator==(const StoredSeat&) const = default;
};

using StoredSeats = Table<Ticket, StoredSeat>;

StoredSeats::Entry read_stored_seat(const std::string& /*name*/, const Fields& fields) {
    const std::optional<std::uint64_t> ticket = whole_number(fields.json().at("ticket"));
    require_shape(ticket.has_value());
    return {Ticket{*ticket},
            {parse_address(fields.text("host")),
             fields.json().value("drivers", std::vector<std::string>{}),
             fields.number("serial", seat_serials, 0)}};
}

// The ticket is a text, since many editors would round so large a number.
std::string write_stored_seat(Ticket ticket, const StoredSeat& seat, Json& json) {
    json = {{"host", address_text(seat.host)},
            {"ticket", std::to_string(static_cast<std::uint64_t>(ticket))},
            {"drivers", seat.drivers},
            {"serial", seat.serial}};
    return {};
}

StoredSeats seats_in(Store& store) {
    return {store,
            {network_choices_path(store), "seats", TableLayout::listed},
            read_stored_seat,
            write_stored_seat};
}

/// Version 1.0 stored a single seat, under a key of its own.
void move_single_seat(Store& store) {
    const StoredSeats single{store,
                             {network_choices_path(store), "seat", TableLayout::single},
                             read_stored_seat,
                             write_stored_seat};
    if (StoredSeats::Entries old = single.load();
        !old.empty() && seats_in(store).update([&old](auto& seats) { seats.merge(old); })) {
        single.update([](StoredSeats::Entries& seats) { seats.clear(); });
    }
}

std::optional<Claim> claim_ticket(Ticket ticket, const Store& store) {
    return Claim::take(store.folders().config /
                       fmt::format("seat-{:016x}.lock", static_cast<std::uint64_t>(ticket)));
}

} // namespace

HeldSeat::HeldSeat(Store& store, Address host, std::vector<std::string> drivers)
    : store_(&store), host_(std::move(host)), drivers_(std::move(drivers)) {
    move_single_seat(store);
    std::multimap<std::tuple<bool, bool, int>, Ticket, std::greater<>> best_first;
    for (const auto& [ticket, seat] : seats_in(store).load()) {
        if (seat.host == host_) {
            const bool are_as_many = seat.drivers.size() == drivers_.size();
            best_first.emplace(std::tuple{seat.drivers == drivers_, are_as_many, seat.serial},
                               ticket);
        }
    }
    for (const auto& [rank, ticket] : best_first) {
        claim_ = claim_ticket(ticket, store);
        if (claim_) {
            ticket_ = ticket;
            return;
        }
    }
}

void HeldSeat::keep(Ticket ticket) {
    if (std::exchange(ticket_, ticket) != ticket) {
        claim_ = claim_ticket(ticket, *store_);
    }
    seats_in(*store_).update([&](StoredSeats::Entries& seats) {
        const auto serial_of = [](const auto& entry) { return entry.second.serial; };
        const int last =
            seats.empty() ? 0 : serial_of(*std::ranges::max_element(seats, {}, serial_of));
        seats[ticket] = {host_, drivers_, seat_serials.clamp(last + 1)};
        if (count_of(seats) > most_stored_seats) {
            seats.erase(std::ranges::min_element(seats, {}, serial_of));
        }
    });
}

void HeldSeat::give_up() {
    if (const std::optional<Ticket> ticket = std::exchange(ticket_, std::nullopt)) {
        seats_in(*store_).update([&](StoredSeats::Entries& seats) { seats.erase(*ticket); });
    }
    claim_.reset();
}

} // namespace rally86
