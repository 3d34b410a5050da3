
#include "race/race.hpp"

#include "race/active_turn.hpp"
#include "race/setup/raced_track.hpp"
#include "track/starts.hpp"

namespace rally86 {

namespace {

/// A boost recharges this many times as fast in a slipstream.
constexpr int slipstream_factor = 3;

void press_action(ActiveTurn& turn, bool key_down) {
    Car& car = turn.car;
    const bool was_down = std::exchange(car.action_held, key_down);
    const bool out_of_action = car.wrecked && car.stall > 0;
    const bool pressed = key_down && !was_down && !out_of_action;
    if (pressed && turn.rules.has_items()) {
        use_item(turn);
    }
    if (pressed && turn.rules.action == Action::fires_boost && car.boost.ready() &&
        turn.race.may_boost(turn.id)) {
        car.boost.fire();
        turn.log.report(CarEvent::boosted);
    }
    car.boost.recharge(1);
}

void update_slipstream(ActiveTurn& turn) {
    Car& car = turn.car;
    car.trail.add(car.moving ? std::optional{turn.log.path.front().from} : std::nullopt);
    car.drafting = car.moving && turn.race.in_slipstream(turn.id, car.at);
    if (car.drafting && turn.rules.has_items()) {
        earn_boost(turn);
    } else if (car.drafting) {
        car.boost.recharge(slipstream_factor - 1);
    }
}

void drive_by(ActiveTurn& turn) {
    Car& car = turn.car;
    press_action(turn, turn.input.action);
    const bool towed = car.kit.tow_left > 0;
    steer(turn, turn.input.step());
    car.moving = !turn.log.path.empty() && !towed;
    if (turn.rules.slipstream) {
        update_slipstream(turn);
    }
    car.ground_gained.observe(turn.race.net_progress(turn.id), turn.state.car_turns);
    const bool gained_ground = turn.rules.no_blocking && turn.state.mode().update_headway(turn);
    if (turn.rules.has_items()) {
        collect_items(turn, gained_ground);
    }
}

} // namespace

Race::Race(const RaceSetup& setup)
    : setup_(setup), ruleset_(setup.ruleset()), track_(raced_track(setup.map(), ruleset_)),
      state_{.field = {track_->layout.terrain}, .any_mode = mode_of(setup.kind()).make(setup)} {
    const PerCar<Point> starts = starts_of(*setup.map(), setup.cars);
    for (const CarId id : cars()) {
        state_.cars[id] = {.at = starts[id],
                           .score = setup.head_start[id],
                           .lap = track_->circuit ? track_->circuit->at_start() : LapProgress{}};
        state_.cars[id].headway.aim(moves_left(id));
        state_.cars[id].ground_gained = GroundGained{net_progress(id)};
    }
    if (ruleset_.has_items()) {
        lay_out_crates(*this, state_);
    }
    state_.mode().start(*this, state_);
}

bool Race::has_gained_ground(CarId id) const {
    return net_progress(id) > car(id).ground_gained.progress_at_start();
}

std::optional<Ticks> Race::finish_time(CarId id) const {
    const std::optional<int> car_turns = car(id).finished_at;
    return car_turns ? std::optional{time_after(*car_turns)} : std::nullopt;
}

CarId Race::due_after(int car_turns) const {
    const auto count = static_cast<Seed>(setup_.cars);
    const int first = ruleset_.seed_picks_first_car ? static_cast<int>(setup_.seed % count) : 0;
    return item(all_cars, (first + car_turns) % setup_.cars);
}

int Race::beats_after(int car_turns) const {
    // The cars share the two beats of a turn, and a beat that has been begun counts.
    const int rounding_up = setup_.cars - 1;
    return (2 * car_turns + rounding_up) / setup_.cars;
}

Ticks Race::time_after(int car_turns) const {
    return beats_after(car_turns) * beat_ticks(setup_.speed);
}

Ticks Race::ticks_until_due() const {
    return time_after(state_.car_turns + 1) - elapsed();
}

int Race::moves_left(CarId id) const {
    const Car& car = state_.cars[id];
    return track_->circuit ? track_->circuit->to_line.moves_left(car.at, car.lap) : 0;
}

int Race::net_progress(CarId id) const {
    // `moves_left` counts only the first crossing that a car owes.
    const int laps_uncounted = std::max(car(id).lap.owed() - 1, 0);
    return progress(id) - (track_->circuit ? laps_uncounted * track_->circuit->lap_length() : 0);
}

int Race::distance_to_goal(CarId id) const {
    const int points = setup_.goal - state_.cars[id].score;
    if (!gaps_are_moves() || points == 0) {
        return points;
    }
    return moves_left(id) + (points - 1) * track_->circuit->lap_length();
}

int Race::gap(CarId id) const {
    const int own = distance_to_goal(id);
    int least = own;
    for (const CarId rival : cars()) {
        least = std::min(least, distance_to_goal(rival));
    }
    return own - least;
}

Race Race::with_state(RaceState state) const {
    Race copy = *this;
    copy.state_ = std::move(state);

    return copy;
}

bool Race::is_hidden(CarId id) const {
    return ruleset_.finish_hides_cars && mode_of(setup_.kind()).counts_laps &&
           track_->layout.finish.contains(state_.cars[id].at);
}

RivalCells Race::rivals_of(CarId id) const {
    RivalCells cells;
    for (const CarId rival : cars()) {
        const bool passes_through = state_.cars[id].hollow || state_.cars[rival].hollow;
        if (rival != id && !passes_through && !is_hidden(rival)) {
            cells.push_back(state_.cars[rival].at);
        }
    }
    return cells;
}

CarTurn Race::play(CarInput input) {
    CarTurn log{.car = due()};
    ++state_.car_turns;
    Car& car = state_.cars[log.car];
    if (car.finished_at) {
        return log;
    }
    ActiveTurn turn{*this, ruleset_, state_, log.car, car, input, log};
    if (!car.held) {
        drive_by(turn);
    }
    if (ruleset_.has_items()) {
        update_hazards(turn);
    }
    state_.mode().end_turn(turn);
    return log;
}

CellSet Race::car_cells() const {
    CellSet cells;
    for (const CarId id : cars()) {
        cells.insert(state_.cars[id].at);
    }
    return cells;
}

} // namespace rally86
