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

/// Rally or Track in play. A copy carries on independently.
class Race {
public:
    explicit Race(const RaceSetup& setup);

    /// Plays the car turn of the car that is due. Not to be called once it is over.
    CarTurn play(CarInput input);

    const RaceSetup& setup() const { return setup_; }
    const Ruleset& ruleset() const { return *ruleset_; }
    /// The set-up's map, as `raced_track` gives it for these rules.
    const Track& track() const { return *track_; }
    const SharedTrack& shared_track() const { return track_; }
    const RaceState& state() const { return state_; }
    const RallyField& field() const { return state_.field; }
    const Car& car(CarId id) const { return state_.cars[id]; }
    std::span<const CarId> cars() const { return first_cars(setup_.cars); }
    std::optional<CarId> winner() const { return state_.winner; }

    /// A race ends at the win, but for a circuit with places still to settle: there the other cars
    /// have `run_out_turns` to finish, or up to `longest_run_out` while one is gaining ground.
    bool over() const;
    static constexpr int run_out_turns = 50;
    static constexpr int longest_run_out = 200;

    /// True if a car is farther round a circuit than at its start. It is false in Rally.
    bool has_gained_ground(CarId id) const;
    /// True if a car has yet to finish a circuit, and has gained ground in the last
    /// `run_out_turns`.
    bool is_gaining_ground(CarId id) const;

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
    /// The time so far. Every turn lasts two beats: a lone car takes both, and four cars move two
    /// in each.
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
    /// The way to the flag from every cell. Null if there is no flag.
    const std::shared_ptr<const Reach>& to_flag() const { return to_flag_; }

    /// True where laps are real, so that gaps are measured in moves. Elsewhere they are in points.
    bool gaps_are_moves() const {
        return track_->circuit && ruleset_->laps == LapRule::full_circuit;
    }

    /// The moves or points that a car needs to reach the goal.
    int distance_to_goal(CarId id) const;

    /// The moves or points by which a car trails the leader.
    int gap(CarId id) const;

    /// The cars from first place to last: those that have finished, in that order, and the rest by
    /// points and then by who is nearer the end of a lap. Level cars come in the order of their
    /// seats, so an index in this list is not a place.
    std::vector<CarId> standings() const;

    /// True for a car on a `:` under classic rules, which can be neither seen nor hit.
    bool is_hidden(CarId id) const;
    /// Where the other cars are that a car can hit.
    RivalCells rivals_of(CarId id) const;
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

    /// False if a tow would let go of a car at once, as it does close to the flag.
    bool can_be_towed(CarId id) const;

    /// True if this is Rally on the field of 1988.
    bool on_classic_field() const { return std::holds_alternative<ClassicPlacer>(state_.placer); }

    /// A copy in another state. That must have this one's field, though it may lack the flag.
    Race with_state(RaceState state) const;

    /// Equal races play on alike, given the same keys.
    friend bool operator==(const Race& a, const Race& b) {
        return a.state_ == b.state_ && a.setup_ == b.setup_;
    }

private:
    enum class Placing : std::uint8_t { first_flag, next_flag };
    enum class Oil : std::uint8_t { counts, ignored };

    // In race_driving.cpp: how a car moves.
    void press_action(CarTurn& car_turn, bool key_down);
    void steer(CarTurn& car_turn, Point step);
    /// Makes a step once, and returns whether the car is free to make another.
    bool drive(CarTurn& car_turn, Point step);
    /// Moves the car as far as a step takes it, and says how that ends.
    TravelEnd travel(CarTurn& car_turn, Point step, Oil oil);
    /// `carried` is true if the step had already moved the car.
    void hit(CarTurn& car_turn, Point step, bool carried);
    void graze(CarTurn& car_turn, Point aside);
    void crash(CarTurn& car_turn);
    /// The ground, with the cars on it that `rivals` holds. It must not outlive them.
    Ground ground_among(const RivalCells& rivals) const;
    /// A car with help is stopped for less than `car_turns`.
    void wreck(CarId id, int car_turns);
    /// Stops a car for so many car turns, and ends its boost.
    void stall(CarId id, int car_turns);
    void update_slipstream(CarTurn& car_turn);
    /// Returns whether the car has gained ground.
    bool update_headway(CarId id);

    // In race_scoring.cpp: what a move wins, and who is ahead.
    void make_hop(CarTurn& car_turn, Hop hop);
    /// Each deals with a hop that a car has made, and returns whether it scores.
    bool takes_flag(CarId id);
    bool ends_lap(Hop hop, CarTurn& car_turn);

    /// Puts down a flag and some obstacles, and sends every car after the flag.
    void place_flag(Placing placing);
    Contenders contenders() const;
    /// The fewest moves to the flag or to the end of the lap.
    int moves_to_point(CarId id) const;
    bool is_behind(CarId id) const;
    /// `progress`, but lower for each lap that a car has driven the wrong way.
    int net_progress(CarId id) const;

    // In race_items.cpp: party rules.
    bool has_items() const { return ruleset_->action == Action::uses_item; }
    void lay_out_crates();
    /// Ends a car turn.
    void update_items(CarTurn& car_turn, bool gained_ground);
    /// The gap to the leader, with a point of Rally as so many moves.
    int moves_behind(CarId id) const;
    bool has_room_for_item(CarId id) const;
    void give_item(CarId id);
    void update_chase(const CarTurn& car_turn, bool gained_ground);
    /// A flag has been taken: the cars that chased it and are well behind get an item.
    void give_catch_up_items(CarTurn& car_turn);
    void open_crate(CarTurn& car_turn);
    void use_item(CarTurn& car_turn);
    void earn_boost(CarTurn& car_turn);
    void touch_oil(CarTurn& car_turn);
    /// Moves the rockets that chase the car whose turn it is.
    void fly_rockets(CarTurn& car_turn);
    /// Spends the car's shield, and returns whether it had one.
    bool shield_takes_hit(CarTurn& car_turn);

    // In race_towing.cpp.
    /// A move on a quickest way to the flag or to the end of the lap, if there is one.
    std::optional<Move> quickest_move(CarId id) const;
    /// The step that a tow would make from a standstill, or nullopt if it would let go.
    std::optional<Point> tow_step(CarId id) const;
    void tow(CarTurn& car_turn);
    void tow_by_cells(CarTurn& car_turn);
    void tow_by_passages(CarTurn& car_turn);

    CellSet car_cells() const;
    int beats_after(int car_turns) const;
    /// The whole turns that have passed since so many car turns had been played.
    int turns_since(int car_turns) const { return (state_.car_turns - car_turns) / setup_.cars; }

    RaceSetup setup_;
    const Ruleset* ruleset_;
    SharedTrack track_;
    /// Follows from the state, and is shared between copies.
    std::shared_ptr<const Reach> to_flag_;
    RaceState state_;
};

} // namespace rally86
