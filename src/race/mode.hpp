#pragma once

#include "core/checksum.hpp"
#include "track/cells/car_id.hpp"
#include "track/cells/reach.hpp"

#include <memory>

namespace rally86 {

class Race;
struct ActiveTurn;
struct RaceState;

/// What a race is about: how a point is scored, who is ahead, when it ends, and where each driver
/// is heading. A mode is a part of the race's state, and is copied with it. See `modes.hpp`.
class Mode {
public:
    virtual ~Mode() = default;

    /// Lays out whatever the mode puts on the map, once the cars and the crates are there.
    virtual void start(const Race& /*race*/, RaceState& /*state*/) {}
    /// Handles a hop that the car has just made, and returns whether it scores a point.
    virtual bool handle_hop(ActiveTurn& turn, Hop hop) = 0;
    /// Under party rules, hands out the mode's own items at the end of a car's turn.
    virtual void award_items(ActiveTurn& /*turn*/, bool /*gained_ground*/) {}
    /// True if a race that has its winner goes on, to settle the other places.
    virtual bool goes_on_after_win(const Race& /*race*/) const { return false; }

    /// The cars from first place to last. Level cars keep the order of their ids.
    virtual std::vector<CarId> standings(const Race& race) const = 0;
    /// The cars that a rocket of this one may chase. They are all equally good targets.
    virtual std::vector<CarId> rocket_targets(const Race& race, CarId id) const = 0;

    /// The fewest moves in which a car can score its next point.
    virtual int moves_to_point(const Race& race, CarId id) const = 0;
    /// The first move of such a way, if there is one.
    virtual std::optional<Move> quickest_move(const Race& race, CarId id) const = 0;
    /// False if a tow leaves this move, which `quickest_move` gave, for the driver to make.
    virtual bool may_tow(Move /*move*/) const { return true; }
    /// The flag that every car is after, and the way to it from every cell, if there is one.
    virtual std::optional<Point> flag() const { return std::nullopt; }
    virtual std::shared_ptr<const Reach> to_flag() const { return nullptr; }
    /// For a predicted race in which a car has scored: hides what the point would change.
    virtual void hide_target() {}

    /// Sums all of the mode's state, so that a desync is found. Each mode has an `==` too.
    virtual void add_to(Checksum& sum) const = 0;
};

} // namespace rally86
