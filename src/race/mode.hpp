#pragma once

#include "core/checksum.hpp"
#include "race/state/hazards.hpp"
#include "race/state/item.hpp"
#include "track/cells/car_id.hpp"
#include "track/cells/reach.hpp"

#include <memory>

namespace rally86 {

class Race;
struct ActiveTurn;
struct RaceState;

/// The car turns for which the two strongest items act.
struct ItemTimes {
    int rocket_stall = Rocket::stall;
    int tow = Kit::tow_car_turns;
};

/// What a race is about: how a point is scored, who is ahead, when it ends, and where each driver
/// is heading. A mode is a part of the race's state, and is copied with it. See `modes.hpp`.
class Mode {
public:
    virtual ~Mode() = default;

    /// Lays out whatever the mode puts on the map, once the cars and the crates are there.
    virtual void start(const Race& /*race*/, RaceState& /*state*/) {}
    /// Handles a hop that the car has just made, and returns whether it scores a point.
    virtual bool handle_hop(ActiveTurn& turn, Hop hop) = 0;
    /// The car has driven into another. Returns true if that is neither a graze nor a crash.
    virtual bool handle_ram(ActiveTurn& /*turn*/, CarId /*other*/) { return false; }
    /// Returns whether the car's move has gained ground, and settles whether the car is hollow. By
    /// default it is if it has long gained none.
    virtual bool update_headway(ActiveTurn& turn);
    /// Under party rules, hands out the mode's own items after the car's move.
    virtual void award_items(ActiveTurn& /*turn*/, bool /*gained_ground*/) {}
    /// The last step of every car turn, even if the car is `held`.
    virtual void end_turn(ActiveTurn& /*turn*/) {}
    /// By default a race is over as soon as it has a winner.
    virtual bool is_over(const Race& race) const;

    /// The cars from first place to last, by default by their points. Level cars keep the order of
    /// their ids.
    virtual std::vector<CarId> standings(const Race& race) const;
    /// The cars that a rocket of this one may chase. They are all equally good targets.
    virtual std::vector<CarId> rocket_targets(const Race& race, CarId id) const = 0;
    /// How far behind a car counts as when it gets an item. See `draw_item`.
    virtual int moves_behind(const Race& race, CarId id) const;
    virtual ItemTimes item_times() const { return {}; }

    /// The fewest moves in which a car can get to where it is heading.
    virtual int moves_to_point(const Race& race, CarId id) const = 0;
    /// The first move of such a way, if there is one.
    virtual std::optional<Move> quickest_move(const Race& race, CarId id) const = 0;
    /// False if a tow leaves this move, which `quickest_move` gave, for the driver to make.
    virtual bool may_tow(Move /*move*/) const { return true; }
    /// The cell on which a flag lies, if one does.
    virtual std::optional<Point> flag() const { return std::nullopt; }
    /// The car that has the flag on board, if one has. It can use no boost.
    virtual std::optional<CarId> carrier() const { return std::nullopt; }
    /// The way from every cell to the flag or its carrier. It is null if there is neither.
    virtual std::shared_ptr<const Reach> to_flag() const { return nullptr; }
    /// For a predicted race in which a car has scored: hides what the point would change.
    virtual void hide_target() {}

    /// Sums all of the mode's state, so that a desync is found. Each mode has an `==` too.
    virtual void add_to(Checksum& sum) const = 0;
};

} // namespace rally86
