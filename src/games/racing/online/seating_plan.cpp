#include "games/racing/online/seating_plan.hpp"

#include <set>

namespace rally86 {

namespace {

bool is_still_there(const GuestSeat& guest, const Host& host) {
    const std::optional<Member>& member = host.member(guest.machine);
    return member && static_cast<std::uint64_t>(member->ticket) == guest.key.ticket;
}

} // namespace

int SeatingPlan::machines() const {
    std::set<MachineId> seated;
    for (const std::optional<GuestSeat>& guest : guests_.values) {
        if (guest) {
            seated.insert(guest->machine);
        }
    }
    return count_of(seated);
}

std::vector<Seat> SeatingPlan::free_seats(const Choices& choices) const {
    std::vector<Seat> seats;
    for (const Seat seat : all_seats) {
        if (choices.has_car_for(seat) && !guests_[seat] &&
            choices.seats[seat].player == Player::nobody) {
            seats.push_back(seat);
        }
    }
    return seats;
}

bool SeatingPlan::has_a_car_for_all(const Choices& choices) const {
    return std::ranges::all_of(
        all_seats, [&](Seat seat) { return !guests_[seat] || choices.has_car_for(seat); });
}

std::vector<MachineId> SeatingPlan::watchers(const Host& host) const {
    std::vector<MachineId> machines = host.guests();
    for (const std::optional<GuestSeat>& guest : guests_.values) {
        if (guest) {
            std::erase(machines, guest->machine);
        }
    }
    return machines;
}

void SeatingPlan::seat_those_waiting(const Host& host, Choices& choices) {
    for (const MachineId machine : watchers(host)) {
        const Member& guest = host.member(machine).value();
        const std::vector<Seat> seats = free_seats(choices);
        if (guest.wish == Wish::watch || guest.names.size() > seats.size()) {
            continue;
        }
        for (int index = 0; index < count_of(guest.names); ++index) {
            const GuestKey key{static_cast<std::uint64_t>(guest.ticket), index};
            guests_[item(seats, index)] = GuestSeat{machine, key, item(guest.names, index)};
            choices.seats[item(seats, index)] = {Player::nobody};
        }
    }
}

void SeatingPlan::sync(const Host& host, Choices& choices) {
    for (const Seat seat : all_seats) {
        if (guests_[seat] && !is_still_there(*guests_[seat], host)) {
            guests_[seat].reset();
            choices.seats[seat] = {Player::nobody};
        }
        const std::vector<Seat> seats = free_seats(choices);
        if (guests_[seat] && !choices.has_car_for(seat) && !seats.empty()) {
            std::swap(guests_[seat], guests_[seats.front()]);
            std::swap(choices.seats[seat], choices.seats[seats.front()]);
        }
    }
}

std::string SeatingPlan::name_in(Seat seat, const RaceForm& form, const Context& context) const {
    const GuestSeat& guest = guests_[seat].value();
    const Remote driver{person_in(seat, guest.name), guest.key};
    const Match match = match_of(form).match;
    for (const CarId car : first_cars(match.setup.cars)) {
        if (match.entrants[car] == Entrant{driver}) {
            return driver_name(match, car, context);
        }
    }
    return name_for(driver.identity, context);
}

OnlineMatch SeatingPlan::match_of(const RaceForm& form) const {
    PerSeat<SeatChoices> seats = form.choices().seats;
    for (const Seat seat : all_seats) {
        if (!form.choices().has_car_for(seat)) {
            seats[seat].player = Player::nobody;
        } else if (guests_[seat]) {
            seats[seat].player = Player::human;
        }
    }
    OnlineMatch online{form.match_for(seats), {}};
    Match& match = online.match;
    for (const CarId car : first_cars(match.setup.cars)) {
        const std::optional<Seat> seat = match.seat_of(car);
        if (seat && guests_[*seat]) {
            const auto& [machine, key, name] = *guests_[*seat];
            match.entrants[car] = Remote{person_in(*seat, name), key};
            online.owners[car] = machine;
        } else if (seat || car == CarId::first) { // The first is the host's own, whoever drives.
            online.owners[car] = MachineId::host;
        }
    }
    return online;
}

} // namespace rally86
