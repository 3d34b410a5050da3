#include "race/race.hpp"

#include <tuple>

namespace rally86 {

Race::Race(const RaceSetup& setup)
    : setup_(setup), ruleset_(&setup.ruleset()), track_(setup.map()),
      state_{.field = {track_->layout.terrain}, .placer = FairPlacer{setup.seed}} {
    for (const CarId id : setup.cars_in_files()) {
        state_.cars[id] = {.at = track_->layout.starts[id],
                           .score = setup.head_start[id],
                           .lap = track_->circuit ? track_->circuit->at_start() : LapProgress{}};
    }
    if (setup.game == Game::rally) {
        if (ruleset_->field_of_1988 && !setup.track) {
            state_.placer = ClassicPlacer{setup.seed};
        }
        std::visit(
            [this](auto& placer) {
                placer.set_up(state_.field, car_cells(), track_->draft.obstacles);
            },
            state_.placer);
    }
}

CarId Race::due() const {
    const auto count = static_cast<Seed>(setup_.cars);
    const int first = ruleset_->seed_picks_first_car ? static_cast<int>(setup_.seed % count) : 0;
    return item(all_cars, (first + state_.half_turns) % setup_.cars);
}

int Race::beats_after(int half_turns) const {
    // The cars share the two beats of a turn, and a beat that has been begun counts.
    const int rounding_up = setup_.cars - 1;
    return (2 * half_turns + rounding_up) / setup_.cars;
}

Ticks Race::ticks_until_due() const {
    return (beats_after(state_.half_turns + 1) - beats()) * half_turn_ticks(setup_.speed);
}

int Race::moves_left(CarId id) const {
    const Car& car = state_.cars[id];
    return track_->circuit ? track_->circuit->to_line.moves_left(car.at, car.lap) : 0;
}

std::vector<CarId> Race::standings() const {
    std::vector<CarId> order{cars().begin(), cars().end()};
    std::ranges::sort(order, {}, [this](CarId id) {
        return std::tuple{-state_.cars[id].score, moves_left(id), id};
    });
    return order;
}

bool Race::is_hidden(CarId id) const {
    return ruleset_->finish_hides_cars && setup_.game == Game::track &&
           track_->layout.finish.contains(state_.cars[id].at);
}

RivalCells Race::rivals_of(CarId id) const {
    RivalCells cells;
    for (const CarId rival : cars()) {
        if (rival != id && !is_hidden(rival)) {
            cells.push_back(state_.cars[rival].at);
        }
    }
    return cells;
}

std::optional<Move> Race::try_step(CarId id, Point step) const {
    const auto move = state_.field.terrain.move(state_.cars[id].at, step);
    return move && !contains(rivals_of(id), move->to) ? move : std::nullopt;
}

bool Race::is_behind(CarId id) const {
    return std::ranges::any_of(
        cars(), [&](CarId rival) { return state_.cars[rival].score > state_.cars[id].score; });
}

HalfTurn Race::play(Pad pad) {
    HalfTurn half_turn{.car = due()};
    ++state_.half_turns;
    Car& car = state_.cars[half_turn.car];
    if (car.boost.begin_half_turn(pad.action && ruleset_->boost, car.stall > 0)) {
        half_turn.events.push_back(CarEvent::boosted);
    }
    if (car.stall > 0) {
        --car.stall;
        return half_turn;
    }

    car.wrecked = false;
    half_turn.step = pad.step();
    if (half_turn.step != Point{}) {
        drive(half_turn);
        if (car.boost.active() && !car.wrecked && !state_.winner) {
            drive(half_turn);
        }
    }
    car.boost.end_half_turn(car.wrecked, is_behind(half_turn.car));
    return half_turn;
}

/// Makes the half-turn's step once.
void Race::drive(HalfTurn& half_turn) {
    Car& car = state_.cars[half_turn.car];
    const auto move = try_step(half_turn.car, half_turn.step);
    if (!move) {
        car.wrecked = true;
        car.stall = ruleset_->crash_stall;
        ++car.crashes;
        half_turn.events.push_back(CarEvent::crashed);
        return;
    }
    car.at = move->to;
    half_turn.path.push_back(*move);
    const bool scores = setup_.game == Game::rally ? takes_flag(*move) : ends_lap(*move, half_turn);
    if (!scores) {
        return;
    }
    half_turn.events.push_back(CarEvent::scored);
    if (++car.score >= setup_.goal) {
        state_.winner = half_turn.car;
        half_turn.events.push_back(CarEvent::won);
    }
}

bool Race::takes_flag(Move move) {
    if (move.to != state_.field.flag) {
        return false;
    }
    const int obstacles = track_->draft.obstacles_per_flag;
    std::visit([&](auto& placer) { placer.after_flag(state_.field, car_cells(), obstacles); },
               state_.placer);
    return true;
}

bool Race::ends_lap(Move move, HalfTurn& half_turn) {
    LapProgress& lap = state_.cars[half_turn.car].lap;
    const LapEvent event =
        track_->circuit ? lap.advance(track_->circuit->course, move) : LapEvent::none;
    if (ruleset_->laps == LapRule::any_finish_cell) {
        return track_->layout.finish.contains(move.to);
    }
    if (event != LapEvent::none) {
        half_turn.events.push_back(event);
    }
    return event == LapEvent::completed;
}

CellSet Race::car_cells() const {
    CellSet cells;
    for (const CarId id : cars()) {
        cells.insert(state_.cars[id].at);
    }
    return cells;
}

} // namespace rally86
