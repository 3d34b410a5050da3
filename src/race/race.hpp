#pragma once

#include "core/short_list.hpp"
#include "race/half_turn.hpp"
#include "race/pad.hpp"
#include "race/race_setup.hpp"
#include "race/race_state.hpp"

#include <span>
#include <variant>
#include <vector>

namespace rally86 {

using RivalCells = ShortList<Point, all_cars.size() - 1>;

/// Rally or Track in play. A copy carries on independently.
class Race {
public:
    explicit Race(const RaceSetup& setup);

    /// Plays the half-turn of the car that is due. Not to be called after a win.
    HalfTurn play(Pad pad);

    const RaceSetup& setup() const { return setup_; }
    const Ruleset& ruleset() const { return *ruleset_; }
    const Track& track() const { return *track_; }
    const RaceState& state() const { return state_; }
    const RallyField& field() const { return state_.field; }
    const Car& car(CarId id) const { return state_.cars[id]; }
    std::span<const CarId> cars() const { return first_cars(setup_.cars); }
    std::optional<CarId> winner() const { return state_.winner; }

    /// The car whose half-turn is next.
    CarId due() const;
    /// The turns that are complete.
    int turns() const { return state_.half_turns / setup_.cars; }
    /// True unless some cars have played this turn and others have not.
    bool between_turns() const { return state_.half_turns % setup_.cars == 0; }
    /// The turns that have been begun.
    int turns_begun() const { return turns() + (between_turns() ? 0 : 1); }
    /// The time so far. Every turn lasts two beats: a lone car takes both, and four cars move two
    /// in each.
    int beats() const { return beats_after(state_.half_turns); }
    Ticks elapsed() const { return beats() * half_turn_ticks(setup_.speed); }
    /// The time from the last half-turn to the next. It is 0 if both fall on one beat.
    Ticks ticks_until_due() const;

    /// The fewest moves in which a car can end its lap. It is 0 in Rally.
    int moves_left(CarId id) const;
    /// How far round a car has come: higher is farther. It is 0 in Rally.
    int progress(CarId id) const { return state_.cars[id].lap.laps * no_way - moves_left(id); }
    /// The cars from first place to last: by points, and then by who is nearer the end of a lap.
    std::vector<CarId> standings() const;

    /// True for a car on a `:` under classic rules, which can be neither seen nor hit.
    bool is_hidden(CarId id) const;
    /// Where the other cars are that a car can hit.
    RivalCells rivals_of(CarId id) const;
    /// The move that a car would make with a step, or nullopt if it would crash.
    std::optional<Move> try_step(CarId id, Point step) const;
    /// True if this is Rally on the field of 1988.
    bool on_classic_field() const { return std::holds_alternative<ClassicPlacer>(state_.placer); }

    /// Equal races play on alike, given the same keys.
    friend bool operator==(const Race& a, const Race& b) {
        return a.state_ == b.state_ && a.setup_ == b.setup_;
    }

private:
    void drive(HalfTurn& half_turn);
    /// Each deals with a move that a car has made, and returns whether it scores.
    bool takes_flag(Move move);
    bool ends_lap(Move move, HalfTurn& half_turn);
    CellSet car_cells() const;
    int beats_after(int half_turns) const;
    bool is_behind(CarId id) const;

    RaceSetup setup_;
    const Ruleset* ruleset_;
    SharedTrack track_;
    RaceState state_;
};

} // namespace rally86
