#include "games/racing/series/match.hpp"

namespace rally86 {

std::optional<Seat> Match::seat_of(CarId car) const {
    const Seat* seat = std::get_if<Seat>(&entrants[car]);
    return seat != nullptr ? std::optional{*seat} : std::nullopt;
}

People Match::people() const {
    People people;
    for (const CarId car : first_cars(setup.cars)) {
        if (const auto seat = seat_of(car)) {
            people[*seat] = true;
        }
    }
    return people;
}

Seed seed_after(Seed last, Context& context) {
    const Seed even = context.fresh_seed() / 2 * 2;
    return last % 2 == 0 ? even + 1 : even;
}

std::string driver_name(const Match& match, CarId id, const Context& context) {
    const auto seat = match.seat_of(id);
    return seat ? context.player_name(*seat)
                : context.text(message_for("driver", std::get<Level>(match.entrants[id])));
}

} // namespace rally86
