#include "race/race.hpp"

#include <utility>

namespace rally86 {

namespace {

/// A boost recharges this many times as fast in a slipstream.
constexpr int slipstream_factor = 3;

} // namespace

Ground Race::ground_among(const RivalCells& rivals) const {
    const Terrain& terrain = state_.field.terrain;
    return {terrain.open, terrain.features.get(), {rivals.begin(), rivals.end()}};
}

bool Race::can_step(CarId id, Point step) const {
    return ground_among(rivals_of(id)).lets_in(car(id).at, step);
}

std::optional<Point> Race::graze_for(CarId id, Point step) const {
    const bool may_graze =
        ruleset_->forgives_walls && car(id).grazes_in_slide < most_grazes_in_a_slide;
    return may_graze ? ground_among(rivals_of(id)).graze(car(id).at, step) : std::nullopt;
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

void Race::press_action(CarTurn& car_turn, bool key_down) {
    Car& car = state_.cars[car_turn.car];
    const bool was_down = std::exchange(car.action_held, key_down);
    const bool out_of_action = car.wrecked && car.stall > 0;
    const bool pressed = key_down && !was_down && !out_of_action;

    if (pressed && has_items()) {
        use_item(car_turn);
    }
    if (pressed && ruleset_->action == Action::fires_boost && car.boost.ready()) {
        car.boost.fire();
        car_turn.report(CarEvent::boosted);
    }
    car.boost.recharge(1);
}

void Race::steer(CarTurn& car_turn, Point step) {
    Car& car = state_.cars[car_turn.car];
    if (car.stall > 0) {
        --car.stall;
        return;
    }
    car.wrecked = false;
    if (car.kit.tow_left > 0) {
        tow(car_turn);
        return;
    }
    if (car.kit.skid_left > 0) {
        --car.kit.skid_left;
        step = car.heading;
    }
    const bool on_ice = car.sliding;
    if (on_ice) {
        step = car.heading;
    }
    const bool free_to_go_on = step != Point{} && drive(car_turn, step) && !on_ice;
    if (free_to_go_on && car.boost.active() && !car.finished_at) {
        drive(car_turn, step);
    }
    if (car.boost.active()) {
        car.boost.spend(1, is_behind(car_turn.car));
    }
}

bool Race::drive(CarTurn& car_turn, Point step) {
    Car& car = state_.cars[car_turn.car];
    car_turn.step = step;
    const std::size_t hops_before = car_turn.path.size();
    const TravelEnd ending = travel(car_turn, step, Oil::counts);
    if (car.finished_at) {
        return false;
    }
    if (ending == TravelEnd::sliding && !car.sliding) {
        car_turn.report(CarEvent::slid);
    }
    car.sliding = ending == TravelEnd::sliding;
    if (ending == TravelEnd::blocked) {
        car.kit.skid_left = 0;
        hit(car_turn, step, car_turn.path.size() > hops_before);
    } else if (ending == TravelEnd::no_landing) {
        crash(car_turn);
    } else if (ending == TravelEnd::in_mud) {
        stall(car_turn.car, 1);
    }
    if (!car.sliding) {
        car.end_slide();
    }
    return ending == TravelEnd::free;
}

TravelEnd Race::travel(CarTurn& car_turn, Point step, Oil oil) {
    const CarId id = car_turn.car;
    const std::size_t first = car_turn.path.size();
    const TravelEnd ending = ground_among(rivals_of(id)).travel(car(id).at, step, car_turn.path);
    for (std::size_t index = first; index < car_turn.path.size(); ++index) {
        const Hop hop = car_turn.path[index];
        make_hop(car_turn, hop);
        if (oil == Oil::counts && hop.touches_ground()) {
            touch_oil(car_turn);
        }
        if (track_->layout.signs[hop.to] == sign::dash && hop.touches_ground()) {
            car_turn.report(CarEvent::dashed);
        }
    }
    if (ending == TravelEnd::in_mud) {
        car_turn.report(CarEvent::stuck_in_mud);
    }
    return ending;
}

void Race::hit(CarTurn& car_turn, Point step, bool carried) {
    const CarId id = car_turn.car;
    const bool was_standing = ruleset_->forgives_walls && !car(id).moving && !carried;
    if (const auto aside = graze_for(id, step)) {
        graze(car_turn, *aside);
    } else if (!was_standing && car(id).grazes_in_slide == 0) {
        crash(car_turn);
    }
}

// Whatever the car meets next only stops it, or a ring of dash pads could keep it for ever.
void Race::graze(CarTurn& car_turn, Point aside) {
    Car& car = state_.cars[car_turn.car];
    car_turn.report(CarEvent::grazed);
    const TravelEnd ending =
        travel(car_turn, aside, ruleset_->cells_act_after_graze ? Oil::counts : Oil::ignored);
    // A skid that the graze has begun follows the lost car turn, unless the car has been stopped.
    const bool stopped = ending == TravelEnd::blocked || ending == TravelEnd::in_mud;
    const int skid_left = stopped ? 0 : car.kit.skid_left;
    stall(car_turn.car, 1);
    car.kit.skid_left = skid_left;
    if (car.finished_at) {
        return;
    }
    if (ending == TravelEnd::no_landing) {
        crash(car_turn);
    } else if (ground_among({}).slides_after_graze(ending)) {
        car.sliding = true;
        if (++car.grazes_in_slide == 1) {
            car_turn.report(CarEvent::slid);
        }
    }
}

void Race::crash(CarTurn& car_turn) {
    const CarId id = car_turn.car;
    if (setup_.assists[id] == Assist::no_crashes || shield_takes_hit(car_turn)) {
        return;
    }
    ++state_.cars[id].crashes;
    wreck(id, crash_stall);
    car_turn.report(CarEvent::crashed);
}

void Race::wreck(CarId id, int car_turns) {
    state_.cars[id].wrecked = true;
    state_.cars[id].end_slide();
    stall(id, setup_.assists[id] == Assist::none ? car_turns : assisted_stall);
}

void Race::stall(CarId id, int car_turns) {
    Car& car = state_.cars[id];
    car.stall = car_turns;
    car.kit.skid_left = 0;
    car.boost.spend(Boost::car_turns, is_behind(id));
}

void Race::update_slipstream(CarTurn& car_turn) {
    Car& car = state_.cars[car_turn.car];
    car.trail.add(car.moving ? std::optional{car_turn.path.begin()->from} : std::nullopt);
    car.drafting = car.moving && in_slipstream(car_turn.car, car.at);
    if (car.drafting && has_items()) {
        earn_boost(car_turn);
    } else if (car.drafting) {
        car.boost.recharge(slipstream_factor - 1);
    }
}

bool Race::update_headway(CarId id) {
    Car& car = state_.cars[id];
    const bool gained = car.headway.observe(moves_to_point(id));
    if (setup_.solo()) {
        return gained;
    }
    const bool shares_cell = std::ranges::any_of(
        cars(), [&](CarId rival) { return rival != id && state_.cars[rival].at == car.at; });
    car.hollow = car.finished_at || car.kit.tow_left > 0 || car.headway.stuck() ||
                 (car.hollow && shares_cell);
    return gained;
}

} // namespace rally86
