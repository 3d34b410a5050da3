#pragma once

#include "core/point.hpp"

namespace rally86 {

/// The five keys of one player for one turn. A person, the computer and a replay all produce it.
/// A key takes one bit, because a replay may hold millions of inputs.
struct CarInput {
    bool left : 1 = false;
    bool right : 1 = false;
    bool up : 1 = false;
    bool down : 1 = false;
    bool action : 1 = false;

    /// The keys that make a step.
    static constexpr CarInput towards(Point step) {
        return {
            .left = (step.x < 0), .right = (step.x > 0), .up = (step.y < 0), .down = (step.y > 0)};
    }

    /// The step that the keys ask for: none if any two of them are opposite.
    constexpr Point step() const {
        if ((left && right) || (up && down)) {
            return {};
        }
        return {static_cast<int>(right) - static_cast<int>(left),
                static_cast<int>(down) - static_cast<int>(up)};
    }

    /// True if all of `keys` are down.
    constexpr bool includes(CarInput keys) const { return (*this | keys) == *this; }

    friend constexpr CarInput operator|(CarInput a, CarInput b) {
        return {.left = a.left || b.left,
                .right = a.right || b.right,
                .up = a.up || b.up,
                .down = a.down || b.down,
                .action = a.action || b.action};
    }
    friend constexpr bool operator==(CarInput, CarInput) = default;
};

} // namespace rally86
