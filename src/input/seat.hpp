#pragma once

#include "track/cells/car_id.hpp"

namespace rally86 {

/// A person at this machine, with a set of keys, a name and perhaps a gamepad.
enum class Seat : std::uint8_t { first, second, third, fourth };
template <>
inline constexpr auto names_of<Seat> = names("first", "second", "third", "fourth");

template <typename T>
using PerSeat = EnumMap<Seat, T>;

inline constexpr auto all_seats = all_of<Seat>();

/// The seats that every duel has, and those that more people can join.
inline constexpr std::array duel_seats{Seat::first, Seat::second};
inline constexpr std::array extra_seats{Seat::third, Seat::fourth};

/// The car that a seat gets in a race at this machine, unless an earlier seat is empty. Outside a
/// race, its sign and colour stand for the seat.
constexpr CarId usual_car(Seat seat) {
    return item(all_cars, static_cast<int>(seat));
}

} // namespace rally86
