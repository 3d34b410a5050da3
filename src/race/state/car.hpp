#pragma once

#include "race/state/boost.hpp"
#include "race/state/ground_gained.hpp"
#include "race/state/headway.hpp"
#include "race/state/item.hpp"
#include "race/state/trail.hpp"
#include "track/course.hpp"

namespace rally86 {

struct Car {
    /// A car with the flag on board loses a turn after so many moves.
    static constexpr int most_laden_moves = 3;

    Point at;
    int score = 0;
    /// The turns that it has yet to lose, to a crash or a graze.
    int stall = 0;
    /// It shows as `*`, until the turn on which it may move again.
    bool wrecked = false;
    int crashes = 0;
    Boost boost = {};
    /// Followed under classic rules too, where it scores nothing, for the computer to drive by.
    LapProgress lap = {};
    /// The step of its last move.
    Point heading = {};
    /// It is on ice, and its keys do nothing.
    bool sliding = false;
    /// The grazes in this slide, counting the one that began it. After a graze, a wall cannot crash
    /// it.
    int grazes_in_slide = 0;
    /// What it did on its last turn: it moved under its own power, it had the action key down,
    /// and it drove in a slipstream.
    bool moving = false;
    bool action_held = false;
    bool drafting = false;
    Trail trail = {};
    Headway headway = {};
    GroundGained ground_gained{0};
    /// It neither blocks nor hits other cars.
    bool hollow = false;
    /// The moves that it has made with the flag on board since it last stood for a turn.
    int laden_moves = 0;
    /// The mode keeps it from driving in its next turn.
    bool held = false;
    /// The car turns that the race had lasted when the car reached the goal.
    std::optional<int> finished_at = {};
    Kit kit = {};

    /// True while it is held for longer than a turn, as it is between two rounds.
    bool is_waiting() const { return held && laden_moves == 0; }

    void end_slide() {
        sliding = false;
        grazes_in_slide = 0;
    }

    bool operator==(const Car&) const = default;
};

} // namespace rally86
