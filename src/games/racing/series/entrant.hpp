#pragma once

#include "drivers/driver.hpp"
#include "input/seat.hpp"

#include <variant>

namespace rally86 {

/// Who drives a car: the person in a seat, or the computer at some level.
using Entrant = std::variant<Seat, Level>;

/// The same, as the set-up and the command line let one choose it.
enum class Player : std::uint8_t { human, easy, normal, hard };
constexpr auto names_of(Player /*tag*/) {
    return names("human", "easy", "normal", "hard");
}

/// The level of a computer player.
constexpr std::optional<Level> level_of(Player player) {
    return from_name<Level>(name_of(player));
}

/// Puts each human player in the seat of that car. The computer has any car without a seat.
inline PerCar<Entrant> entrants_for(const PerCar<Player>& players) {
    PerCar<Entrant> entrants;
    entrants.values.fill(Level::normal);
    for (const Seat seat : all_seats) {
        const auto level = level_of(players[usual_car(seat)]);
        entrants[usual_car(seat)] = level ? Entrant{*level} : Entrant{seat};
    }
    return entrants;
}

} // namespace rally86
