#pragma once

#include "core/short_list.hpp"
#include "race/race_state.hpp"
#include "race/setup/race_setup.hpp"
#include "race/state/car_input.hpp"
#include "race/state/car_turn.hpp"
#include "track/cells/reach.hpp"
#include "track/cells/travel.hpp"

#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace rally86 {

using RivalCells = ShortList<Point, all_cars.size() - 1>;

/// A lead of fewer moves than this is no lead: the cars are side by side.
inline constexpr int least_lead = 3;

/// A race in play. A copy carries on independently.
class Race {
public:
    explicit Race(const RaceSetup& setup);

    /// Plays the turn of the car that is due. The race must not be over.
    CarTurn play(CarInput input);

    const RaceSetup& setup() const { return setup_; }
    const Ruleset& ruleset() const { return ruleset_; }
    /// The set-up's map, as `raced_track` gives it for these rules.
    const Track& track() const { return *track_; }
    const SharedTrack& shared_track() const { return track_; }
    const RaceState& state() const { return state_; }
    const Mode& mode() const { return state_.mode(); }
    const Field& field() const { return state_.field; }
    std::optional<Point> flag() const { return mode().flag(); }
    const Car& car(CarId id) const { return state_.cars[id]; }
    std::span<const CarId> cars() const { return first_cars(setup_.cars); }
    /// A race that is over may have none, if its drivers have given up.
    std::optional<CarId> winner() const { return state_.winner; }

    bool over() const { return mode().is_over(*this); }

    /// True if a car is farther round a circuit than at its start. It is false in Rally.
    bool has_gained_ground(CarId id) const;

    /// The time at which a car reached the goal, if it has.
    std::optional<Ticks> finish_time(CarId id) const;

    /// The car whose turn is next.
    CarId due() const { return due_after(state_.car_turns); }
    /// The car that is due once so many car turns have been played.
    CarId due_after(int car_turns) const;
    /// The turns that are complete.
    int turns() const { return state_.car_turns / setup_.cars; }
    /// True unless some cars have played this turn and others have not.
    bool between_turns() const { return state_.car_turns % setup_.cars == 0; }
    /// The turns that have been begun.
    int turns_begun() const { return turns() + (between_turns() ? 0 : 1); }
    /// The whole turns that have passed since so many car turns had been played.
    int turns_since(int car_turns) const { return (state_.car_turns - car_turns) / setup_.cars; }
    /// The time so far, in beats. A turn has two: a lone car takes both, and four cars move two to
    /// a beat.
    int beats() const { return beats_after(state_.car_turns); }
    Ticks elapsed() const { return time_after(state_.car_turns); }
    /// The time at which so many car turns have been played.
    Ticks time_after(int car_turns) const;
    /// The time from the last car turn to the next. It is 0 if both fall on one beat.
    Ticks ticks_until_due() const;

    /// The fewest moves in which a car can end its lap. It is 0 in Rally.
    int moves_left(CarId id) const;
    /// How far round a car has come: higher is farther. It is 0 in Rally.
    int progress(CarId id) const { return state_.cars[id].lap.laps * no_way - moves_left(id); }
    /// `progress`, but lower for each lap that a car has driven the wrong way.
    int net_progress(CarId id) const;
    int moves_to_point(CarId id) const { return mode().moves_to_point(*this, id); }

    /// True on a circuit that the cars have to drive all the way round.
    bool has_real_laps() const { return track_->circuit && ruleset_.laps == LapRule::full_circuit; }
    /// True where real laps score, so that gaps are measured in moves. Elsewhere they are in
    /// points.
    bool gaps_are_moves() const { return has_real_laps() && mode_of(setup_.kind()).counts_laps; }

    /// The moves or points that a car needs to reach the goal.
    int distance_to_goal(CarId id) const;

    /// The moves or points by which a car trails the leader.
    int gap(CarId id) const;

    /// The cars from first place to last. Level cars come in the order of their seats, so an index
    /// in this list is not a place.
    std::vector<CarId> standings() const { return mode().standings(*this); }
    /// The cars in ascending order of `rank(car)`, and then of their seats.
    std::vector<CarId> cars_by(const auto& rank) const {
        std::vector<CarId> order{cars().begin(), cars().end()};
        std::ranges::sort(order, {}, [&rank](CarId id) { return std::pair{rank(id), id}; });
        return order;
    }

    /// True for a car on a `:` under classic rules, which can be neither seen nor hit.
    bool is_hidden(CarId id) const;
    /// Where the other cars are that a car can hit.
    RivalCells rivals_of(CarId id) const;
    CellSet car_cells() const;
    /// The ground, with the cars on it that `rivals` holds. It must not outlive them.
    Ground ground_among(const RivalCells& rivals) const;
    /// False if a step would be into something solid.
    bool can_step(CarId id, Point step) const;
    /// The step that a car would be turned to if `step` were blocked, or nullopt for no graze.
    std::optional<Point> graze_for(CarId id, Point step) const;

    /// True if a cell is in the slipstream of a car that is ahead of this one.
    bool in_slipstream(CarId id, Point cell) const;

    /// True if a cell has oil that this car would skid on.
    bool is_oily_for(CarId id, Point cell) const;

    /// True while a rocket is after a car.
    bool is_chased(CarId id) const;

    /// The car that this one's rocket would chase, if there is one.
    std::optional<CarId> rocket_target(CarId id) const;

    bool may_boost(CarId id) const { return mode().carrier() != id; }
    /// False if a tow would let go of a car at once, as it does close to the flag.
    bool can_be_towed(CarId id) const;

    /// A copy of the race in another state.
    Race with_state(RaceState state) const;

    /// Equal races play on alike, given the same keys.
    friend bool operator==(const Race& a, const Race& b) {
        return a.state_ == b.state_ && a.setup_ == b.setup_;
    }

private:
    int beats_after(int car_turns) const;

    RaceSetup setup_;
    Ruleset ruleset_;
    SharedTrack track_;
    RaceState state_;
};

} // namespace rally86
