#include "race/active_turn.hpp"

namespace rally86 {

namespace {

/// A car that is behind gets its next boost sooner.
bool is_behind(const ActiveTurn& turn) {
    const Race& race = turn.race;
    if (turn.rules.catch_up == CatchUp::by_distance && race.gaps_are_moves()) {
        return race.gap(turn.id) >= least_lead;
    }
    return std::ranges::any_of(race.cars(),
                               [&](CarId rival) { return race.car(rival).score > turn.car.score; });
}

void crash(ActiveTurn& turn) {
    if (turn.race.setup().assists[turn.id] == Assist::no_crashes || shield_takes_hit(turn)) {
        return;
    }
    ++turn.car.crashes;
    wreck(turn, turn.rules.stall);
    turn.log.report(CarEvent::crashed);
}

// Whatever the car meets next only stops it, or a ring of dash pads could keep it for ever.
void graze(ActiveTurn& turn, Point aside) {
    Car& car = turn.car;
    turn.log.report(CarEvent::grazed);
    const TravelEnd ending =
        travel(turn, aside, turn.rules.cells_act_after_graze ? Oil::counts : Oil::ignored);
    // A skid that the graze has begun follows the lost turn, unless the car has been stopped.
    const bool stopped = ending == TravelEnd::blocked || ending == TravelEnd::in_mud;
    const int skid_left = stopped ? 0 : car.kit.skid_left;
    stall(turn, 1);
    car.kit.skid_left = skid_left;
    if (car.finished_at) {
        return;
    }
    if (ending == TravelEnd::no_landing) {
        crash(turn);
    } else if (turn.race.ground_among({}).slides_after_graze(ending)) {
        car.sliding = true;
        if (++car.grazes_in_slide == 1) {
            turn.log.report(CarEvent::slid);
        }
    }
}

/// Lets the mode settle a step into another car. Returns false if it leaves that to the rules.
bool ram(ActiveTurn& turn, Point step) {
    const Race& race = turn.race;
    const auto cell = race.ground_among(race.rivals_of(turn.id)).car_in_way(turn.car.at, step);
    return cell && std::ranges::any_of(race.cars(), [&](CarId other) {
               return race.car(other).at == cell && turn.state.mode().handle_ram(turn, other);
           });
}

/// `carried` is true if the step had already moved the car.
void hit(ActiveTurn& turn, Point step, bool carried) {
    if (ram(turn, step)) {
        return;
    }
    const bool was_standing = turn.rules.forgives_walls && !turn.car.moving && !carried;
    if (const auto aside = turn.race.graze_for(turn.id, step)) {
        graze(turn, *aside);
    } else if (!was_standing && turn.car.grazes_in_slide == 0) {
        crash(turn);
    }
}

/// Makes a step once, and returns whether the car is free to make another.
bool drive(ActiveTurn& turn, Point step) {
    Car& car = turn.car;
    turn.log.step = step;
    const std::size_t hops_before = turn.log.path.size();
    const TravelEnd ending = travel(turn, step, Oil::counts);
    if (car.finished_at) {
        return false;
    }
    if (ending == TravelEnd::sliding && !car.sliding) {
        turn.log.report(CarEvent::slid);
    }
    car.sliding = ending == TravelEnd::sliding;
    if (ending == TravelEnd::blocked) {
        car.kit.skid_left = 0;
        hit(turn, step, turn.log.path.size() > hops_before);
    } else if (ending == TravelEnd::no_landing) {
        crash(turn);
    } else if (ending == TravelEnd::in_mud) {
        stall(turn, 1);
    }
    if (!car.sliding) {
        car.end_slide();
    }
    return ending == TravelEnd::free;
}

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
        ruleset_.forgives_walls && car(id).grazes_in_slide < most_grazes_in_a_slide;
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
    return ruleset_.slipstream && std::ranges::any_of(cars(), [&](CarId rival) {
               return rival != id && !car(rival).finished_at && car(rival).trail.shelters(cell) &&
                      is_ahead(rival);
           });
}

void steer(ActiveTurn& turn, Point step) {
    Car& car = turn.car;
    if (car.stall > 0) {
        --car.stall;
        return;
    }
    car.wrecked = false;
    if (car.kit.tow_left > 0) {
        tow(turn);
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
    const bool free_to_go_on = step != Point{} && drive(turn, step) && !on_ice;
    if (free_to_go_on && car.boost.active() && !car.finished_at) {
        drive(turn, step);
    }
    if (car.boost.active()) {
        car.boost.spend(1, is_behind(turn));
    }
}

TravelEnd travel(ActiveTurn& turn, Point step, Oil oil) {
    const std::size_t first = turn.log.path.size();
    const TravelEnd ending = turn.race.ground_among(turn.race.rivals_of(turn.id))
                                 .travel(turn.car.at, step, turn.log.path);
    for (std::size_t index = first; index < turn.log.path.size(); ++index) {
        const Hop hop = turn.log.path[index];
        make_hop(turn, hop);
        if (oil == Oil::counts && hop.touches_ground()) {
            touch_oil(turn);
        }
        if (turn.race.track().layout.signs[hop.to] == sign::dash && hop.touches_ground()) {
            turn.log.report(CarEvent::dashed);
        }
    }
    if (ending == TravelEnd::in_mud) {
        turn.log.report(CarEvent::stuck_in_mud);
    }
    return ending;
}

void make_hop(ActiveTurn& turn, Hop hop) {
    Car& car = turn.car;
    car.at = hop.to;
    if (hop.manner == Hop::Manner::tunnel) {
        turn.log.report(CarEvent::tunnelled);
    } else {
        car.heading = hop.step();
    }
    if (!hop.touches_ground()) {
        turn.log.report(CarEvent::jumped);
    }
    if (!car.finished_at && turn.state.mode().handle_hop(turn, hop)) {
        score_point(turn);
    }
}

LapEvent advance_lap(ActiveTurn& turn, Hop hop) {
    const auto& circuit = turn.race.track().circuit;
    const LapEvent event = circuit ? turn.car.lap.advance(circuit->course, hop) : LapEvent::none;
    if (event == LapEvent::completed || event == LapEvent::voided) {
        turn.car.headway.aim(turn.race.moves_left(turn.id));
    }
    return event;
}

void score_point(ActiveTurn& turn) {
    Car& car = turn.car;
    car.headway.reach_point();
    turn.log.report(CarEvent::scored);
    if (++car.score >= turn.race.setup().goal) {
        car.finished_at = turn.state.car_turns;
        turn.log.report(turn.state.winner ? CarEvent::finished : CarEvent::won);
        turn.state.winner = turn.state.winner.value_or(turn.id);
    }
}

void set_hollow(ActiveTurn& turn, bool wanted) {
    Car& car = turn.car;
    const bool shares_cell = std::ranges::any_of(turn.race.cars(), [&](CarId rival) {
        return rival != turn.id && turn.race.car(rival).at == car.at;
    });
    car.hollow = !turn.race.setup().solo() &&
                 (wanted || car.finished_at || car.kit.tow_left > 0 || (car.hollow && shares_cell));
}

void wreck(ActiveTurn& turn, int car_turns) {
    turn.car.wrecked = true;
    turn.car.end_slide();
    const bool is_assisted = turn.race.setup().assists[turn.id] != Assist::none;
    stall(turn, is_assisted ? std::min(car_turns, assisted_stall) : car_turns);
}

void stall(ActiveTurn& turn, int car_turns) {
    turn.car.stall = car_turns;
    turn.car.kit.skid_left = 0;
    turn.car.boost.spend(Boost::car_turns, is_behind(turn));
}

} // namespace rally86
