#include "race/race.hpp"

#include "track/starts.hpp"

namespace rally86 {

Race::Race(const RaceSetup& setup)
    : setup_(setup), ruleset_(&setup.ruleset()), track_(setup.map()),
      state_{.field = {track_->layout.terrain, track_->layout.flag_spots},
             .placer = FairPlacer{setup.seed, ruleset_->most_unfair_flag}} {
    const PerCar<Point> starts = starts_of(*track_, setup.cars);
    for (const CarId id : setup.cars_in_files()) {
        state_.cars[id] = {.at = starts[id],
                           .score = setup.head_start[id],
                           .lap = track_->circuit ? track_->circuit->at_start() : LapProgress{}};
        state_.cars[id].headway.aim(moves_left(id));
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
    const int since_win = state_.half_turns - car(*state_.winner).finished_at.value();
    return !places_to_settle || since_win >= run_out_turns * setup_.cars ||
           std::ranges::all_of(cars(), has_finished);
}

std::optional<Ticks> Race::finish_time(CarId id) const {
    const std::optional<int> half_turns = car(id).finished_at;
    return half_turns ? std::optional{time_after(*half_turns)} : std::nullopt;
}

CarId Race::due_after(int half_turns) const {
    const auto count = static_cast<Seed>(setup_.cars);
    const int first = ruleset_->seed_picks_first_car ? static_cast<int>(setup_.seed % count) : 0;
    return item(all_cars, (first + half_turns) % setup_.cars);
}

int Race::beats_after(int half_turns) const {
    // The cars share the two beats of a turn, and a beat that has been begun counts.
    const int rounding_up = setup_.cars - 1;
    return (2 * half_turns + rounding_up) / setup_.cars;
}

Ticks Race::time_after(int half_turns) const {
    return beats_after(half_turns) * half_turn_ticks(setup_.speed);
}

Ticks Race::ticks_until_due() const {
    return time_after(state_.half_turns + 1) - elapsed();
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

HalfTurn Race::play(Pad pad) {
    HalfTurn half_turn{.car = due()};
    ++state_.half_turns;
    if (car(half_turn.car).finished_at) {
        return half_turn;
    }

    press_action(half_turn, pad.action);
    const bool towed = car(half_turn.car).kit.tow_left > 0;
    steer(half_turn, pad.step());
    state_.cars[half_turn.car].moving = !half_turn.path.empty() && !towed;
    if (ruleset_->slipstream) {
        follow_slipstream(half_turn);
    }
    if (ruleset_->no_blocking && !setup_.solo()) {
        follow_headway(half_turn.car);
    }
    if (has_items()) {
        follow_items(half_turn);
    }
    return half_turn;
}

CellSet Race::car_cells() const {
    CellSet cells;
    for (const CarId id : cars()) {
        cells.insert(state_.cars[id].at);
    }
    return cells;
}

} // namespace rally86
