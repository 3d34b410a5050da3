#pragma once

#include "track/car_id.hpp"
#include "ui/colour.hpp"
#include "ui/sound.hpp"

namespace rally86 {

/// How a car looks and sounds.
struct Livery {
    Colour body = Colour::first;
    Colour trail = Colour::first_trail;
    Voice voice = Voice::low;
};

/// One for each car that some ruleset allows, in the order of `CarId`.
inline constexpr std::array liveries{Livery{Colour::first, Colour::first_trail, Voice::low},
                                     Livery{Colour::second, Colour::second_trail, Voice::high}};

constexpr const Livery& livery_of(CarId car) {
    return liveries.at(static_cast<std::size_t>(car));
}

constexpr Colour colour_of(CarId car) {
    return livery_of(car).body;
}

} // namespace rally86
