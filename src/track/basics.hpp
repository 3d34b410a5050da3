#pragma once

#include "core/names.hpp"
#include "core/range.hpp"
#include "core/ticks.hpp"

#include <cstdint>

namespace rally86 {

enum class Game : std::uint8_t { track, rally };
constexpr auto names_of(Game /*tag*/) {
    return names("track", "rally");
}

enum class Seat : std::uint8_t { first, second };
constexpr auto names_of(Seat /*tag*/) {
    return names("first", "second");
}

template <typename T>
using PerSeat = EnumMap<Seat, T>;

inline constexpr auto both_seats = all_of<Seat>();

constexpr Seat other(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

constexpr char32_t sign_of(Seat seat) {
    return seat == Seat::first ? U'$' : U'Ж';
}

inline constexpr Range speeds{1, 9};
inline constexpr int default_speed = 5;
inline constexpr Range goals{1, 99};

constexpr Ticks half_turn_ticks(int speed) {
    constexpr std::array ticks{12, 10, 8, 7, 6, 5, 4, 3, 2};
    return item(ticks, speed - 1);
}

} // namespace rally86
