#include "games/racing/series/match.hpp"

namespace rally86 {

namespace {

std::string plain_name(const Match& match, CarId car, const Context& context) {
    if (!match.names[car].empty()) {
        return match.names[car];
    }
    const Entrant& entrant = match.entrants[car];
    return name_for(identity_in_race(entrant, context.settings), context);
}

} // namespace

std::optional<Seat> Match::seat_of(CarId car) const {
    const Seat* seat = std::get_if<Seat>(&entrants[car]);
    return seat != nullptr ? std::optional{*seat} : std::nullopt;
}

bool Match::is_online() const {
    return std::ranges::any_of(first_cars(setup.cars),
                               [this](CarId car) { return is_remote(car); });
}

bool Match::has_drivers_of(const Match& other) const {
    return setup.cars == other.setup.cars && setup.assists == other.setup.assists &&
           setup.head_start == other.setup.head_start &&
           std::ranges::all_of(first_cars(setup.cars),
                               [&](CarId car) { return entrants[car] == other.entrants[car]; });
}

std::vector<Seat> Match::seats() const {
    std::vector<Seat> seats;
    for (const CarId car : first_cars(setup.cars)) {
        if (const auto seat = seat_of(car)) {
            seats.push_back(*seat);
        }
    }
    return seats;
}

People Match::people() const {
    People people;
    for (const Seat seat : seats()) {
        people[seat] = true;
    }
    return people;
}

PerSeat<std::optional<CarId>> Match::line_up(const PerSeat<Player>& players) {
    PerSeat<std::optional<CarId>> cars;
    setup.cars = 0;
    for (const Seat seat : all_seats) {
        if (players[seat] != Player::nobody && setup.cars < setup.ruleset().most_cars) {
            cars[seat] = item(all_cars, setup.cars++);
            entrants[*cars[seat]] = entrant_for(players[seat], seat);
        }
    }
    return cars;
}

std::optional<Level> level_of(const Entrant& entrant, const Settings& settings) {
    if (std::holds_alternative<MyMatch>(entrant)) {
        return rival_numbered(settings.my_match);
    }
    return level_of(player_of(entrant));
}

Identity identity_of(const Entrant& entrant) {
    return std::visit(
        []<typename Driver>(const Driver& driver) -> Identity {
            if constexpr (std::is_same_v<Driver, Remote>) {
                return driver.identity;
            } else if constexpr (std::is_same_v<Driver, Rival>) {
                return driver.name.empty() ? Identity{driver.level}
                                           : RivalName{PersonName{driver.name}};
            } else {
                return driver;
            }
        },
        entrant);
}

Identity identity_of(const Entrant& entrant, const Settings& settings) {
    const Seat* seat = std::get_if<Seat>(&entrant);
    return seat != nullptr ? person_in(*seat, settings.names[*seat]) : identity_of(entrant);
}

Identity identity_in_race(const Entrant& entrant, const Settings& settings) {
    return std::holds_alternative<MyMatch>(entrant) ? level_of(entrant, settings).value()
                                                    : identity_of(entrant, settings);
}

Seed seed_after(Seed last, Context& context) {
    constexpr Seed cycle = 12; // Two, three and four cars all divide it.
    return context.fresh_seed() / cycle * cycle + (last + 1) % cycle;
}

std::string driver_name(const Match& match, CarId id, const Context& context) {
    return driver_names(match, context)[id];
}

PerCar<std::string> driver_names(const Match& match, const Context& context) {
    std::vector<std::string> plain;
    for (const CarId car : first_cars(match.setup.cars)) {
        plain.push_back(plain_name(match, car, context));
    }
    PerCar<std::string> names;
    std::ranges::move(with_namesakes_numbered(std::move(plain)), names.values.begin());
    return names;
}

PerCar<std::string> with_stand_ins(PerCar<std::string> names, const StandIns& stand_ins,
                                   const Context& context) {
    for (const CarId car : all_cars) {
        if (stand_ins[car]) {
            names[car] = context.text("driver.stand_in", names[car]);
        }
    }
    return names;
}

} // namespace rally86
