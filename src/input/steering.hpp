#pragma once

#include "core/ticks.hpp"
#include "race/setup/ruleset.hpp"
#include "race/state/car_input.hpp"

#include <vector>

namespace rally86 {

struct SteeringOptions {
    OppositeKeys opposite_keys = OppositeKeys::later_wins;
    Ticks diagonal_time = 4;
    bool keep_going = false;
    /// The length of a turn.
    Ticks turn = 12;
};

/// Turns one person's presses, which come at any time, into a `CarInput` for each car turn.
class Steering {
public:
    /// Records the keys that went down in this tick.
    void press(CarInput keys, const SteeringOptions& options);
    /// Ends a tick in which these keys are held.
    void hold(CarInput keys);
    /// The keys for the car's turn.
    CarInput take(const SteeringOptions& options);
    /// Forgets the taps so far, and the direction: the car is stalled, or play has not begun.
    void drop_taps();

private:
    /// One key, or two that landed together, which the car has not acted on yet.
    struct Stroke {
        CarInput keys;
        Ticks at = 0;
    };
    struct KeyTimes {
        Ticks pressed = 0;
        Ticks released = 0;
        /// Orders presses that fall in the same tick.
        int serial = 0;
    };

    CarInput next_direction(const SteeringOptions& options);
    CarInput lingering(const SteeringOptions& options) const;
    CarInput later_of_opposites(CarInput keys) const;

    Ticks now_ = 0;
    int presses_ = 0;
    /// Left, right, up, down.
    std::array<KeyTimes, 4> times_;
    CarInput held_;
    std::vector<Stroke> strokes_;
    bool action_tapped_ = false;
    /// The direction keys of the last car turn.
    CarInput last_;
};

} // namespace rally86
