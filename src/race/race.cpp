#include "race/race.hpp"

namespace rally86 {

Race::Race(const RaceSetup& setup)
    : setup_(setup), ruleset_(&setup.ruleset()), track_(setup.map()), field_{track_->layout.open},
      placer_(FairPlacer{setup.seed}) {
    for (const CarId id : setup.listed_cars()) {
        cars_[id] = {.at = track_->layout.starts[id],
                     .score = setup.head_start[id],
                     .lap = track_->circuit ? track_->circuit->at_start() : LapProgress{}};
    }
    if (setup.game == Game::rally) {
        if (ruleset_->field_of_1988 && !setup.track) {
            placer_ = ClassicPlacer{setup.seed};
        }
        std::visit(
            [this](auto& placer) { placer.set_up(field_, car_cells(), track_->draft.obstacles); },
            placer_);
    }
}

CarId Race::due() const {
    const auto count = static_cast<Seed>(setup_.cars);
    const int first = ruleset_->seed_picks_first_car ? static_cast<int>(setup_.seed % count) : 0;
    return item(all_cars, (first + half_turns_) % setup_.cars);
}

int Race::halves_after(int half_turns) const {
    const int rounding_up = setup_.cars - 1;
    return (2 * half_turns + rounding_up) / setup_.cars;
}

Ticks Race::ticks_until_due() const {
    return (halves_after(half_turns_ + 1) - halves()) * half_turn_ticks(setup_.speed);
}

bool Race::is_hidden(CarId id) const {
    return ruleset_->finish_hides_cars && setup_.game == Game::track &&
           track_->layout.finish.contains(cars_[id].at);
}

RivalCells Race::rivals_of(CarId id) const {
    RivalCells cells;
    for (const CarId rival : cars()) {
        if (rival != id && !is_hidden(rival)) {
            cells.push_back(cars_[rival].at);
        }
    }
    return cells;
}

bool Race::blocks(CarId id, Point cell) const {
    return !field_.open.contains(cell) || contains(rivals_of(id), cell);
}

bool Race::is_behind(CarId id) const {
    return std::ranges::any_of(cars(),
                               [&](CarId rival) { return cars_[rival].score > cars_[id].score; });
}

HalfTurn Race::play(Pad pad) {
    const CarId id = due();
    ++half_turns_;
    Car& car = cars_[id];
    HalfTurn half_turn{.car = id, .from = car.at};
    half_turn.boosted = car.boost.begin_half_turn(pad.action && ruleset_->boost, car.stall > 0);
    if (car.stall > 0) {
        --car.stall;
        return half_turn;
    }

    car.wrecked = false;
    half_turn.step = pad.step();
    if (half_turn.step != Point{}) {
        move(half_turn);
        if (car.boost.active() && !half_turn.crashed && !winner_) {
            move(half_turn);
        }
    }
    car.boost.end_half_turn(half_turn.crashed, is_behind(id));
    return half_turn;
}

void Race::move(HalfTurn& half_turn) {
    Car& car = cars_[half_turn.car];
    const Point from = car.at;
    if (blocks(half_turn.car, from + half_turn.step)) {
        half_turn.crashed = car.wrecked = true;
        car.stall = ruleset_->crash_stall;
        ++car.crashes;
        return;
    }
    car.at = from + half_turn.step;
    ++half_turn.moves;
    if (arrive(car, from, half_turn)) {
        half_turn.scored = true;
        if (++car.score >= setup_.goal) {
            winner_ = half_turn.car;
        }
    }
}

/// Deals with the cell that a car has moved onto, and says whether that scores.
bool Race::arrive(Car& car, Point from, HalfTurn& half_turn) {
    if (setup_.game == Game::rally) {
        if (car.at != field_.flag) {
            return false;
        }
        std::visit(
            [this](auto& placer) {
                placer.after_flag(field_, car_cells(), track_->draft.obstacles_per_flag);
            },
            placer_);
        return true;
    }
    const LapEvent event =
        track_->circuit ? car.lap.advance(track_->circuit->course, from, car.at) : LapEvent::none;
    if (ruleset_->laps == LapRule::any_finish_cell) {
        return track_->layout.finish.contains(car.at);
    }
    half_turn.lap = std::max(half_turn.lap, event); // Of a boost's two moves, the greater news.
    return event == LapEvent::completed;
}

CellSet Race::car_cells() const {
    CellSet cells;
    for (const CarId id : cars()) {
        cells.insert(cars_[id].at);
    }
    return cells;
}

} // namespace rally86
