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

/// Turns one person's presses, which come at any time, into a `Pad` for each car turn.
class Steering {
public:
    /// Keys have gone down in this tick.
    void press(Pad keys, const SteeringOptions& options);
    /// Ends a tick in which these keys are held.
    void hold(Pad keys);
    /// The keys for the car's turn.
    Pad take(const SteeringOptions& options);
    /// Forgets the taps so far, and the direction: the car is stalled, or play has not begun.
    void drop_taps();

private:
    /// One key, or two that landed together, which the car has not acted on yet.
    struct Stroke {
        Pad keys;
        Ticks at = 0;
    };
    struct KeyTimes {
        Ticks pressed = 0;
        Ticks released = 0;
        /// Orders presses that fall in the same tick.
        int serial = 0;
    };

    Pad next_direction(const SteeringOptions& options);
    Pad lingering(const SteeringOptions& options) const;
    Pad later_of_opposites(Pad keys) const;

    Ticks now_ = 0;
    int presses_ = 0;
    /// Left, right, up, down.
    std::array<KeyTimes, 4> times_;
    Pad held_;
    std::vector<Stroke> strokes_;
    bool action_tapped_ = false;
    /// The direction keys of the last car turn.
    Pad last_;
};

} // namespace rally86
