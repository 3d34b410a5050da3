#pragma once

#include "race/modes.hpp"
#include "race/state/car.hpp"
#include "race/state/hazards.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// Everything that changes as a race is played.
struct RaceState {
    Field field;
    AnyMode any_mode;
    PerCar<Car> cars = {};
    int car_turns = 0;
    std::optional<CarId> winner = {};
    std::vector<Slick> slicks = {};
    std::vector<Rocket> rockets = {};
    /// For what crates hold and where they go.
    Random dice{0};

    Mode& mode() {
        return *std::visit([](Mode& each) { return &each; }, any_mode);
    }
    const Mode& mode() const {
        return *std::visit([](const Mode& each) { return &each; }, any_mode);
    }

    bool operator==(const RaceState&) const = default;
};

} // namespace rally86
