#pragma once

#include "race/state/car.hpp"
#include "race/state/classic_placer.hpp"
#include "race/state/fair_placer.hpp"
#include "race/state/hazards.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace rally86 {

/// Everything that changes as a race is played.
struct RaceState {
    RallyField field;
    std::variant<FairPlacer, ClassicPlacer> placer;
    PerCar<Car> cars = {};
    int car_turns = 0;
    std::optional<CarId> winner = {};
    std::vector<Slick> slicks = {};
    std::vector<Rocket> rockets = {};
    /// For what crates hold and where they go.
    Random dice{0};

    friend bool operator==(const RaceState&, const RaceState&) = default;
};

} // namespace rally86
