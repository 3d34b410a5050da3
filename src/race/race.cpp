#include "race/race.hpp"

#include "race/setup/raced_track.hpp"
#include "track/starts.hpp"

namespace rally86 {

Race::Race(const RaceSetup& setup)
    : setup_(setup), ruleset_(&setup.ruleset()), track_(raced_track(setup.map(), *ruleset_)),
      state_{.field = {track_->layout.terrain, track_->layout.flag_spots},
             .placer = FairPlacer{setup.seed, ruleset_->most_unfair_flag}} {
    const PerCar<Point> starts = starts_of(*setup.map(), setup.cars);
    for (const CarId id : cars()) {
        state_.cars[id] = {.at = starts[id],
                           .score = setup.head_start[id],
                           .lap = track_->circuit ? track_->circuit->at_start() : LapProgress{}};
        state_.cars[id].headway.aim(moves_left(id));
        state_.cars[id].ground_gained = GroundGained::starting_at(net_progress(id));
    }
    if (has_items()) {
        lay_out_crates();
    }
    if (setup.game == Game::rally) {
        if (ruleset_->field_of_1988 && !setup.track) {
            state_.placer = ClassicPlacer{setup.seed};
        }
        place_flag(Placing::first_flag);
    }
}

bool Race::over() const {
    if (!state_.winner) {
        return false;
    }
    const bool places_to_settle = setup_.game == Game::track && setup_.cars > 2;
    const auto has_finished = [this](CarId id) { return car(id).finished_at.has_value(); };
    if (!places_to_settle || std::ranges::all_of(cars(), has_finished)) {
        return true;
    }
    const bool waits =
        ruleset_->waits_for_slow_cars &&
        std::ranges::any_of(cars(), [this](CarId id) { return is_gaining_ground(id); });
    return turns_since(car(*state_.winner).finished_at.value()) >=
           (waits ? longest_run_out : run_out_turns);
}

bool Race::has_gained_ground(CarId id) const {
    return net_progress(id) > car(id).ground_gained.progress_at_start();
}

bool Race::is_gaining_ground(CarId id) const {
    const std::optional<int> last_at = car(id).ground_gained.last_at();
    return !car(id).finished_at && last_at && turns_since(*last_at) < run_out_turns;
}

std::optional<Ticks> Race::finish_time(CarId id) const {
    const std::optional<int> car_turns = car(id).finished_at;
    return car_turns ? std::optional{time_after(*car_turns)} : std::nullopt;
}

CarId Race::due_after(int car_turns) const {
    const auto count = static_cast<Seed>(setup_.cars);
    const int first = ruleset_->seed_picks_first_car ? static_cast<int>(setup_.seed % count) : 0;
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

Race Race::with_state(RaceState state) const {
    Race copy = *this;
    copy.state_ = std::move(state);
    if (!copy.field().flag) {
        copy.to_flag_.reset();
    }
    return copy;
}

bool Race::is_hidden(CarId id) const {
    return ruleset_->finish_hides_cars && setup_.game == Game::track &&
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
    CarTurn car_turn{.car = due()};
    ++state_.car_turns;
    if (car(car_turn.car).finished_at) {
        return car_turn;
    }

    press_action(car_turn, input.action);
    const bool towed = car(car_turn.car).kit.tow_left > 0;
    steer(car_turn, input.step());
    state_.cars[car_turn.car].moving = !car_turn.path.empty() && !towed;
    if (ruleset_->slipstream) {
        update_slipstream(car_turn);
    }
    state_.cars[car_turn.car].ground_gained.observe(net_progress(car_turn.car), state_.car_turns);
    const bool gained_ground = ruleset_->no_blocking && update_headway(car_turn.car);
    if (has_items()) {
        update_items(car_turn, gained_ground);
    }
    return car_turn;
}

CellSet Race::car_cells() const {
    CellSet cells;
    for (const CarId id : cars()) {
        cells.insert(state_.cars[id].at);
    }
    return cells;
}

} // namespace rally86
