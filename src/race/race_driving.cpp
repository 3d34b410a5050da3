#include "race/race.hpp"

#include <utility>

namespace rally86 {

namespace {

/// A boost recharges this many times as fast in a slipstream.
constexpr int slipstream_factor = 3;

} // namespace

std::optional<Move> Race::try_step(CarId id, Point step) const {
    const auto move = state_.field.terrain.move(state_.cars[id].at, step);
    return move && !contains(rivals_of(id), move->to) ? move : std::nullopt;
}

std::optional<Point> Race::graze_for(CarId id, Point step) const {
    const auto [one, other] = steps_beside(step);
    const bool one_is_free = try_step(id, one).has_value();
    const bool other_is_free = try_step(id, other).has_value();
    if (!ruleset_->forgives_walls || one_is_free == other_is_free) {
        return std::nullopt;
    }
    return one_is_free ? one : other;
}

bool Race::in_slipstream(CarId id, Point cell) const {
    const auto is_ahead = [&](CarId rival) {
        const int nearer_by = moves_to_point(id) - moves_to_point(rival);
        // A car that has just begun a new lap has almost a lap more to go.
        const bool over_the_line =
            track_->circuit && -2 * nearer_by > track_->circuit->lap_length();
        const bool not_over_yet = track_->circuit && 2 * nearer_by > track_->circuit->lap_length();
        return over_the_line || (nearer_by > 0 && !not_over_yet);
    };
    return ruleset_->slipstream && std::ranges::any_of(cars(), [&](CarId rival) {
               return rival != id && !car(rival).finished_at && car(rival).trail.shelters(cell) &&
                      is_ahead(rival);
           });
}

void Race::press_action(HalfTurn& half_turn, bool key_down) {
    Car& car = state_.cars[half_turn.car];
    const bool was_down = std::exchange(car.action_held, key_down);
    const bool out_of_action = car.wrecked && car.stall > 0;
    const bool pressed = key_down && !was_down && !out_of_action;

    if (pressed && has_items()) {
        use_item(half_turn);
    }
    if (pressed && ruleset_->action == Action::fires_boost && car.boost.ready()) {
        car.boost.fire();
        half_turn.events.push_back(CarEvent::boosted);
    }
    car.boost.recharge(1);
}

void Race::steer(HalfTurn& half_turn, Point step) {
    Car& car = state_.cars[half_turn.car];
    if (car.stall > 0) {
        --car.stall;
        return;
    }
    car.wrecked = false;
    if (car.kit.tow_left > 0) {
        tow(half_turn);
        return;
    }
    if (car.kit.skid_left > 0) {
        --car.kit.skid_left;
        step = car.heading;
    }
    if (step != Point{} && drive(half_turn, step) && car.boost.active() && !car.finished_at) {
        drive(half_turn, step);
    }
    if (car.boost.active()) {
        car.boost.spend(1, is_behind(half_turn.car));
    }
}

bool Race::drive(HalfTurn& half_turn, Point step) {
    half_turn.step = step;
    const auto move = try_step(half_turn.car, step);
    if (move) {
        make_move(half_turn, *move);
        touch_oil(half_turn);
    } else {
        state_.cars[half_turn.car].kit.skid_left = 0;
        hit(half_turn, step);
    }
    return move.has_value();
}

void Race::hit(HalfTurn& half_turn, Point step) {
    const CarId id = half_turn.car;
    Car& car = state_.cars[id];
    if (const auto aside = graze_for(id, step)) {
        half_turn.events.push_back(CarEvent::grazed);
        make_move(half_turn, try_step(id, *aside).value());
        stall(id, 1);
        return;
    }
    const bool was_standing = ruleset_->forgives_walls && !car.moving;
    if (was_standing || setup_.assists[id] == Assist::no_crashes || shield_takes_hit(half_turn)) {
        return;
    }
    ++car.crashes;
    wreck(id, ruleset_->crash_stall);
    half_turn.events.push_back(CarEvent::crashed);
}

void Race::wreck(CarId id, int half_turns) {
    state_.cars[id].wrecked = true;
    stall(id, setup_.assists[id] == Assist::none ? half_turns : assisted_stall);
}

void Race::stall(CarId id, int half_turns) {
    Car& car = state_.cars[id];
    car.stall = half_turns;
    car.kit.skid_left = 0;
    car.boost.spend(Boost::half_turns, is_behind(id));
}

void Race::follow_slipstream(HalfTurn& half_turn) {
    Car& car = state_.cars[half_turn.car];
    car.trail.add(car.moving ? std::optional{half_turn.path.begin()->from} : std::nullopt);
    car.drafting = car.moving && in_slipstream(half_turn.car, car.at);
    if (car.drafting && has_items()) {
        earn_boost(half_turn);
    } else if (car.drafting) {
        car.boost.recharge(slipstream_factor - 1);
    }
}

void Race::follow_headway(CarId id) {
    Car& car = state_.cars[id];
    car.headway.observe(moves_to_point(id));
    const bool shares_cell = std::ranges::any_of(
        cars(), [&](CarId rival) { return rival != id && state_.cars[rival].at == car.at; });
    car.hollow = car.finished_at || car.kit.tow_left > 0 || car.headway.stuck() ||
                 (car.hollow && shares_cell);
}

} // namespace rally86
