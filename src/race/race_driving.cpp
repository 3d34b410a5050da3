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
        half_turn.report(CarEvent::boosted);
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
    const bool on_ice = car.sliding;
    if (on_ice) {
        step = car.heading;
    }
    const bool free_to_go_on = step != Point{} && drive(half_turn, step) && !on_ice;
    if (free_to_go_on && car.boost.active() && !car.finished_at) {
        drive(half_turn, step);
    }
    if (car.boost.active()) {
        car.boost.spend(1, is_behind(half_turn.car));
    }
}

bool Race::drive(HalfTurn& half_turn, Point step) {
    Car& car = state_.cars[half_turn.car];
    half_turn.step = step;
    const std::size_t hops_before = half_turn.path.size();
    const TravelEnd ending = travel(half_turn, step, Oil::counts);
    if (car.finished_at) {
        return false;
    }
    if (ending == TravelEnd::sliding && !car.sliding) {
        half_turn.report(CarEvent::slid);
    }
    car.sliding = ending == TravelEnd::sliding;
    if (ending == TravelEnd::blocked) {
        car.kit.skid_left = 0;
        hit(half_turn, step, half_turn.path.size() > hops_before);
    } else if (ending == TravelEnd::no_landing) {
        crash(half_turn);
    } else if (ending == TravelEnd::in_mud) {
        stall(half_turn.car, 1);
    }
    if (!car.sliding) {
        car.end_slide();
    }
    return ending == TravelEnd::free;
}

TravelEnd Race::travel(HalfTurn& half_turn, Point step, Oil oil) {
    const CarId id = half_turn.car;
    const std::size_t first = half_turn.path.size();
    const TravelEnd ending = ground_among(rivals_of(id)).travel(car(id).at, step, half_turn.path);
    for (std::size_t index = first; index < half_turn.path.size(); ++index) {
        const Hop hop = half_turn.path[index];
        make_hop(half_turn, hop);
        if (oil == Oil::counts && hop.touches_ground()) {
            touch_oil(half_turn);
        }
        if (track_->layout.signs[hop.to] == sign::dash && hop.touches_ground()) {
            half_turn.report(CarEvent::dashed);
        }
    }
    if (ending == TravelEnd::in_mud) {
        half_turn.report(CarEvent::stuck_in_mud);
    }
    return ending;
}

void Race::hit(HalfTurn& half_turn, Point step, bool carried) {
    const CarId id = half_turn.car;
    const bool was_standing = ruleset_->forgives_walls && !car(id).moving && !carried;
    if (const auto aside = graze_for(id, step)) {
        graze(half_turn, *aside);
    } else if (!was_standing && car(id).grazes_in_slide == 0) {
        crash(half_turn);
    }
}

// Whatever the car meets next only stops it, or a ring of dash pads could keep it for ever.
void Race::graze(HalfTurn& half_turn, Point aside) {
    Car& car = state_.cars[half_turn.car];
    half_turn.report(CarEvent::grazed);
    const TravelEnd ending =
        travel(half_turn, aside, ruleset_->cells_act_after_graze ? Oil::counts : Oil::ignored);
    // A skid that the graze has begun follows the lost half-turn, unless the car has been stopped.
    const bool stopped = ending == TravelEnd::blocked || ending == TravelEnd::in_mud;
    const int skid_left = stopped ? 0 : car.kit.skid_left;
    stall(half_turn.car, 1);
    car.kit.skid_left = skid_left;
    if (car.finished_at) {
        return;
    }
    if (ending == TravelEnd::no_landing) {
        crash(half_turn);
    } else if (ground_among({}).slides_after_graze(ending)) {
        car.sliding = true;
        if (++car.grazes_in_slide == 1) {
            half_turn.report(CarEvent::slid);
        }
    }
}

void Race::crash(HalfTurn& half_turn) {
    const CarId id = half_turn.car;
    if (setup_.assists[id] == Assist::no_crashes || shield_takes_hit(half_turn)) {
        return;
    }
    ++state_.cars[id].crashes;
    wreck(id, crash_stall);
    half_turn.report(CarEvent::crashed);
}

void Race::wreck(CarId id, int half_turns) {
    state_.cars[id].wrecked = true;
    state_.cars[id].end_slide();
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

bool Race::follow_headway(CarId id) {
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
