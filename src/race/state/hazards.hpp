#pragma once

#include "race/setup/ruleset.hpp"
#include "track/cells/car_id.hpp"
#include "track/track.hpp"

#include <cstdlib>
#include <vector>

namespace rally86 {

/// Oil on the road: a cell and the four beside it. It does nothing to the car that left it.
struct Slick {
    static constexpr int turns = 150;

    Point centre;
    CarId owner = CarId::first;
    /// The turn on which it has dried.
    int until = 0;

    bool covers(Point cell) const {
        return std::abs(cell.x - centre.x) + std::abs(cell.y - centre.y) <= 1;
    }

    friend bool operator==(Slick, Slick) = default;
};

/// A rocket in flight. It harms only its target, and flies over whatever the rules have placed.
struct Rocket {
    /// The turns for which it stops its target.
    static constexpr int stall = 15;
    /// The turns after which it has burnt out.
    static constexpr int longest_flight = 150;
    Point at;
    Point heading;
    CarId target = CarId::first;
    /// On a circuit it goes round as a car would, until it is `homing` by the shortest way.
    LapProgress lap = {};
    bool homing = false;
    int age = 0;
    /// The rest of the move that it is making, such as a way over ice. The next hop comes last.
    std::vector<Hop> hops_left = {};

    /// Flies for one turn, faster than in the last, and returns its path. It has struck if that
    /// ends at the target.
    std::vector<Hop> fly(const Track& track, Point target_at, RocketFlight flight);

    bool operator==(const Rocket&) const = default;
};

} // namespace rally86
