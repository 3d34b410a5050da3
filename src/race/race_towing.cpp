#include "race/race.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// The cells that a tow pulls a car in a car turn.
constexpr int cells_of_a_tow = 2;
/// The moves that a tow leaves for the driver to make.
constexpr int tow_short_of_flag = 4;

} // namespace

std::optional<Move> Race::quickest_move(CarId id) const {
    const Point at = car(id).at;
    if (to_flag_) {
        return to_flag_->move_nearer(state_.field.terrain, at, state_.field.flag.value());
    }
    return track_->circuit ? move_ahead(*track_->circuit, at, car(id).lap) : std::nullopt;
}

std::optional<Point> Race::tow_step(CarId id) const {
    const std::optional<Move> move = quickest_move(id);
    if (!move) {
        return std::nullopt;
    }
    if (to_flag_) {
        // A slide or a jump can pass the flag on its way, and a car with help takes it from beside.
        bool too_near = to_flag_->moves_at(move->to) < tow_short_of_flag;
        move->for_each_hop([&](Hop hop) {
            too_near = too_near || distance(hop.to, state_.field.flag.value()) <= 1;
        });
        if (too_near) {
            return std::nullopt;
        }
    }
    return move->passage != nullptr ? move->passage->hops.front().step() : move->to - move->from;
}

bool Race::can_be_towed(CarId id) const {
    return ruleset_->tow == Tow::by_passages || tow_step(id).has_value();
}

void Race::tow(CarTurn& car_turn) {
    Car& car = state_.cars[car_turn.car];
    --car.kit.tow_left;
    if (ruleset_->tow == Tow::by_cells) {
        tow_by_cells(car_turn);
    } else {
        tow_by_passages(car_turn);
    }
}

void Race::tow_by_cells(CarTurn& car_turn) {
    const CarId id = car_turn.car;
    Car& car = state_.cars[id];
    car.hollow = !setup_.solo();
    const auto next_step = [&] { return car.sliding ? car.heading : tow_step(id); };
    TravelEnd ending = TravelEnd::free;
    std::optional<Point> step = next_step();
    // Only a slide can fail to move the car, and that ends the slide, so the loop ends.
    for (; step && count_of(car_turn.path) < cells_of_a_tow && !car.finished_at;
         step = next_step()) {
        ending = travel(car_turn, *step, Oil::ignored);
        car.sliding = ending == TravelEnd::sliding;
        if (const auto aside = ending == TravelEnd::blocked ? graze_for(id, *step) : std::nullopt) {
            ending = travel(car_turn, *aside, Oil::ignored);
            car.sliding = ground_among({}).slides_after_graze(ending);
            ++car.grazes_in_slide;
        }
        if (!car.sliding) {
            car.end_slide();
        }
    }
    if (!step) {
        car.kit.tow_left = 0;
    }
    if (car.kit.tow_left == 0 && ending == TravelEnd::in_mud) {
        stall(id, 1);
    }
}

void Race::tow_by_passages(CarTurn& car_turn) {
    Car& car = state_.cars[car_turn.car];
    for (int moves = 0; moves < 2 && !car.finished_at; ++moves) {
        if (const std::optional<Move> move = quickest_move(car_turn.car)) {
            car.hollow = !setup_.solo();
            move->for_each_hop([&](Hop hop) {
                car_turn.path.push_back(hop);
                make_hop(car_turn, hop);
            });
        }
    }
}

} // namespace rally86
