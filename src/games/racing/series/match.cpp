#include "games/racing/series/match.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

std::string driver_id(const Match& match, CarId car, const Settings& settings) {
    const Entrant& entrant = match.entrants[car];
    if (match.is_remote(car)) {
        return "person " + to_lower(match.names[car]);
    }
    if (const Seat* seat = std::get_if<Seat>(&entrant)) {
        const std::string& name = settings.names[*seat];
        return name.empty() ? "seat " + std::string{name_of(*seat)} : "person " + to_lower(name);
    }
    const Level* level = std::get_if<Level>(&entrant);
    return "rival " + std::string{level != nullptr ? name_of(*level) : name_of(Player::my_match)};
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

Seed seed_after(Seed last, Context& context) {
    constexpr Seed cycle = 12; // Two, three and four cars all divide it.
    return context.fresh_seed() / cycle * cycle + (last + 1) % cycle;
}

std::vector<std::string> driver_ids(const Match& match, const Settings& settings) {
    std::vector<std::string> ids;
    for (const CarId car : first_cars(match.setup.cars)) {
        std::string id = driver_id(match, car, settings);
        while (contains(ids, id)) {
            id += '+';
        }
        ids.push_back(std::move(id));
    }
    return ids;
}

std::string driver_name(const Match& match, CarId id, const Context& context) {
    if (match.is_remote(id) || !match.names[id].empty()) {
        return match.names[id];
    }
    const auto seat = match.seat_of(id);
    return seat ? context.player_name(*seat)
                : context.text(
                      message_for("rival", level_of(match.entrants[id], context.settings).value()));
}

PerCar<std::string> driver_names(const Match& match, const Context& context) {
    PerCar<std::string> names;
    for (const CarId car : first_cars(match.setup.cars)) {
        names[car] = driver_name(match, car, context);
    }
    return names;
}

} // namespace rally86
