#pragma once

#include "track/cells/features.hpp"

#include <optional>
#include <span>
#include <vector>

namespace rally86 {

/// The cells that a dash pad carries a car, and those from a ramp to its landing.
inline constexpr int dash_length = 3;
inline constexpr int jump_length = 5;

/// How a car's travel in one car turn ends.
enum class TravelEnd : std::uint8_t {
    free,
    in_mud,
    /// It is on ice, and goes on in its next turn.
    sliding,
    /// Something is in its way, and it grazes or crashes.
    blocked,
    /// It is on a ramp whose landing is solid.
    no_landing
};

/// The one rule for what each surface does. A race applies it among the other cars, and the
/// searches use the passages that it gives on an empty map.
struct Ground {
    const CellSet& open;
    /// Null if the map has no features.
    const Features* features = nullptr;
    /// Where the cars are that can be hit.
    std::span<const Point> cars = {};

    /// False if the next cell is solid to a car that comes this way.
    bool lets_in(Point from, Point step) const;
    /// The cell of the car that blocks a step, if one does. It may be at the far end of a tunnel.
    std::optional<Point> car_in_way(Point from, Point step) const;
    /// The step 45° aside that is free, if just one of the two is.
    std::optional<Point> graze(Point from, Point step) const;
    /// True if a car slides on after a graze whose travel has ended in this way.
    bool slides_after_graze(TravelEnd ending) const {
        return ending == TravelEnd::sliding && features->graze_onto_ice() == GrazeOntoIce::slides;
    }
    /// Makes a step, and whatever follows from it in the same car turn. Adds the hops to `path`.
    TravelEnd travel(Point from, Point step, std::vector<Hop>& path) const;
};

} // namespace rally86
