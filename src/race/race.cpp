#include "race/race.hpp"

namespace rally86 {

Race::Race(const RaceSetup& setup)
    : setup_(setup), ruleset_(&setup.ruleset()), track_(setup.map()), field_{track_->layout.open},
      placer_(FairPlacer{setup.seed}) {
    for (const Seat seat : both_seats) {
        cars_[seat] = {.at = track_->layout.starts[seat],
                       .score = setup.head_start[seat],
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

Seat Race::due() const {
    const bool second_leads =
        setup_.cars == 2 && ruleset_->seed_picks_first_car && setup_.seed % 2 == 1;
    const Seat leader = second_leads ? Seat::second : Seat::first;
    return between_turns() ? leader : other(leader);
}

bool Race::is_hidden(Seat seat) const {
    return ruleset_->finish_hides_cars && setup_.game == Game::track &&
           track_->layout.finish.contains(cars_[seat].at);
}

bool Race::blocks(Seat seat, Point cell) const {
    const bool other_car =
        setup_.cars == 2 && cars_[other(seat)].at == cell && !is_hidden(other(seat));
    return other_car || !field_.open.contains(cell);
}

HalfTurn Race::play(Pad pad) {
    const Seat seat = due();
    ++half_turns_;
    Car& car = cars_[seat];
    HalfTurn half_turn{.seat = seat, .from = car.at};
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
    car.boost.end_half_turn(half_turn.crashed,
                            setup_.cars == 2 && car.score < cars_[other(seat)].score);
    return half_turn;
}

void Race::move(HalfTurn& half_turn) {
    Car& car = cars_[half_turn.seat];
    const Point from = car.at;
    if (blocks(half_turn.seat, from + half_turn.step)) {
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
            winner_ = half_turn.seat;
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
    for (const Seat seat : seats()) {
        cells.insert(cars_[seat].at);
    }
    return cells;
}

} // namespace rally86
