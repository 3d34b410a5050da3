#pragma once

#include "core/short_list.hpp"
#include "race/boost.hpp"
#include "race/classic_placer.hpp"
#include "race/fair_placer.hpp"
#include "race/pad.hpp"
#include "race/race_setup.hpp"

#include <span>
#include <variant>

namespace rally86 {

struct Car {
    Point at;
    int score = 0;
    int stall = 0;
    /// It shows as `*`, which lasts until the half-turn on which it may move again.
    bool wrecked = false;
    int crashes = 0;
    Boost boost = {};
    /// Followed under classic rules too, where it scores nothing, for the computer to drive by.
    LapProgress lap = {};
};

/// What happened in one half-turn.
struct HalfTurn {
    CarId car = CarId::first;
    Point from;
    /// The step that the car made or tried, and how many times it made it.
    Point step = {};
    int moves = 0;
    bool boosted = false;
    bool crashed = false;
    bool scored = false;
    LapEvent lap = LapEvent::none;
};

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
    const RallyField& field() const { return field_; }
    const Car& car(CarId id) const { return cars_[id]; }
    std::span<const CarId> cars() const { return first_cars(setup_.cars); }
    std::optional<CarId> winner() const { return winner_; }

    /// The car whose half-turn is next.
    CarId due() const;
    /// The turns that are complete.
    int turns() const { return half_turns_ / setup_.cars; }
    /// True unless some cars have played this turn and others have not.
    bool between_turns() const { return half_turns_ % setup_.cars == 0; }
    /// The turns that have been begun.
    int turns_begun() const { return turns() + (between_turns() ? 0 : 1); }
    /// The time so far, in halves of a turn. A lone car takes both, and four cars move two in each.
    int halves() const { return halves_after(half_turns_); }
    Ticks elapsed() const { return halves() * half_turn_ticks(setup_.speed); }
    /// The time from the last half-turn to the next. It is 0 if both fall in one half of a turn.
    Ticks ticks_until_due() const;

    /// True for a car on a `:` under classic rules, which can be neither seen nor hit.
    bool is_hidden(CarId id) const;
    /// Where the other cars are that a car can hit.
    RivalCells rivals_of(CarId id) const;
    /// True if a car would crash by moving into `cell`.
    bool blocks(CarId id, Point cell) const;
    /// True if this is Rally on the field of 1988.
    bool on_classic_field() const { return std::holds_alternative<ClassicPlacer>(placer_); }

private:
    void move(HalfTurn& half_turn);
    bool arrive(Car& car, Point from, HalfTurn& half_turn);
    CellSet car_cells() const;
    int halves_after(int half_turns) const;
    bool is_behind(CarId id) const;

    RaceSetup setup_;
    const Ruleset* ruleset_;
    SharedTrack track_;
    RallyField field_;
    std::variant<FairPlacer, ClassicPlacer> placer_;
    PerCar<Car> cars_;
    int half_turns_ = 0;
    std::optional<CarId> winner_;
};

} // namespace rally86
