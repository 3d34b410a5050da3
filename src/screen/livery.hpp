#pragma once

#include "audio/sound.hpp"
#include "track/cells/car_id.hpp"
#include "ui/colour.hpp"

namespace rally86 {

/// How a car looks and sounds.
struct Livery {
    Colour body = Colour::first;
    Colour trail = Colour::first_trail;
    Voice voice = Voice::low;
};

inline constexpr PerCar<Livery> liveries{{{{Colour::first, Colour::first_trail, Voice::low},
                                           {Colour::second, Colour::second_trail, Voice::high},
                                           {Colour::third, Colour::third_trail, Voice::middle},
                                           {Colour::fourth, Colour::fourth_trail, Voice::top}}}};

constexpr const Livery& livery_of(CarId car) {
    return liveries[car];
}

constexpr Colour colour_of(CarId car) {
    return livery_of(car).body;
}

} // namespace rally86
