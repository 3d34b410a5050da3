#pragma once

#include "track/car_id.hpp"

namespace rally86 {

/// A person at this machine, with a set of keys, a name and perhaps a gamepad.
enum class Seat : std::uint8_t { first, second };
constexpr auto names_of(Seat /*tag*/) {
    return names("first", "second");
}

template <typename T>
using PerSeat = EnumMap<Seat, T>;

inline constexpr auto all_seats = all_of<Seat>();

/// The car that a seat gets in a race at this machine. Outside a race, its sign and colour stand
/// for the seat.
constexpr CarId usual_car(Seat seat) {
    return item(all_cars, static_cast<int>(seat));
}

} // namespace rally86
