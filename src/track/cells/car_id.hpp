#pragma once

#include "core/names.hpp"

#include <cstdint>
#include <span>

namespace rally86 {

/// A car of a race, whoever drives it. A race of fewer than four has the first ones.
enum class CarId : std::uint8_t { first, second, third, fourth };
template <>
inline constexpr auto names_of<CarId> = names("first", "second", "third", "fourth");

template <typename T>
using PerCar = EnumMap<CarId, T>;

inline constexpr auto all_cars = all_of<CarId>();

constexpr std::span<const CarId> first_cars(int count) {
    return std::span{all_cars}.first(static_cast<std::size_t>(count));
}

/// The cars whose starts every map marks.
inline constexpr std::array marked_cars{CarId::first, CarId::second};

/// The cars whose starts a map may leave to the game.
inline constexpr std::array extra_cars{CarId::third, CarId::fourth};

/// The character that stands for each car, on screen and in files.
inline constexpr PerCar<char32_t> car_signs{{U'$', U'Ж', U'@', U'Ф'}};

constexpr char32_t sign_of(CarId car) {
    return car_signs[car];
}

} // namespace rally86
