#include "race/race.hpp"

#include <tuple>

namespace rally86 {

int Race::moves_left(CarId id) const {
    const Car& car = state_.cars[id];
    return track_->circuit ? track_->circuit->to_line.moves_left(car.at, car.lap) : 0;
}

int Race::net_progress(CarId id) const {
    // `moves_left` counts only the first crossing that a car owes.
    const int laps_uncounted = std::max(car(id).lap.owed() - 1, 0);
    return progress(id) - (track_->circuit ? laps_uncounted * track_->circuit->lap_length() : 0);
}

int Race::moves_to_point(CarId id) const {
    return to_flag_ ? to_flag_->moves_at(state_.cars[id].at) : moves_left(id);
}

int Race::distance_to_goal(CarId id) const {
    const int points = setup_.goal - state_.cars[id].score;
    if (!gaps_are_moves() || points == 0) {
        return points;
    }
    return moves_left(id) + (points - 1) * track_->circuit->lap_length();
}

int Race::gap(CarId id) const {
    const int own = distance_to_goal(id);
    int least = own;
    for (const CarId rival : cars()) {
        least = std::min(least, distance_to_goal(rival));
    }
    return own - least;
}

std::vector<CarId> Race::standings() const {
    std::vector<CarId> order{cars().begin(), cars().end()};
    std::ranges::sort(order, {}, [this](CarId id) {
        return std::tuple{-car(id).score, car(id).finished_at, moves_left(id), id};
    });
    return order;
}

bool Race::is_behind(CarId id) const {
    if (ruleset_->catch_up == CatchUp::by_distance && gaps_are_moves()) {
        return gap(id) >= least_lead;
    }
    return std::ranges::any_of(
        cars(), [&](CarId rival) { return state_.cars[rival].score > state_.cars[id].score; });
}

void Race::make_hop(CarTurn& car_turn, Hop hop) {
    Car& car = state_.cars[car_turn.car];
    car.at = hop.to;
    if (hop.manner == Hop::Manner::tunnel) {
        car_turn.report(CarEvent::tunnelled);
    } else {
        car.heading = hop.step();
    }
    if (!hop.touches_ground()) {
        car_turn.report(CarEvent::jumped);
    }
    if (car.finished_at) {
        return;
    }
    const bool scores = setup_.game == Game::rally
                            ? hop.touches_ground() && takes_flag(car_turn.car)
                            : ends_lap(hop, car_turn);
    if (!scores) {
        return;
    }
    car.headway.reach_point();
    car_turn.report(CarEvent::scored);
    if (++car.score >= setup_.goal) {
        car.finished_at = state_.car_turns;
        car_turn.report(state_.winner ? CarEvent::finished : CarEvent::won);
        state_.winner = state_.winner.value_or(car_turn.car);
    }
}

bool Race::takes_flag(CarId id) {
    const int arm = setup_.assists[id] == Assist::none ? 0 : 1;
    if (!state_.field.flag || distance(car(id).at, *state_.field.flag) > arm) {
        return false;
    }
    place_flag(Placing::next_flag);
    return true;
}

void Race::place_flag(Placing placing) {
    RallyField& field = state_.field;
    const auto place = [&](auto& placer, const auto& cars) {
        if (placing == Placing::first_flag) {
            placer.set_up(field, cars, track_->draft.obstacles);
        } else {
            placer.after_flag(field, cars, track_->draft.obstacles_per_flag);
        }
    };
    if (auto* classic = std::get_if<ClassicPlacer>(&state_.placer)) {
        place(*classic, car_cells());
    } else {
        place(std::get<FairPlacer>(state_.placer), contenders());
    }
    to_flag_ = field.flag
                   ? std::make_shared<const Reach>(Reach::to(field.terrain, CellSet{*field.flag}))
                   : nullptr;
    for (const CarId id : cars()) {
        state_.cars[id].headway.aim(moves_to_point(id));
    }
}

Contenders Race::contenders() const {
    constexpr int least_share = 30;
    Contenders all;
    for (const CarId id : cars()) {
        all.push_back({.at = car(id).at,
                       .share = std::max(100 - ruleset_->flag_favour * gap(id), least_share)});
    }
    return all;
}

bool Race::ends_lap(Hop hop, CarTurn& car_turn) {
    Car& car = state_.cars[car_turn.car];
    const LapEvent event =
        track_->circuit ? car.lap.advance(track_->circuit->course, hop) : LapEvent::none;
    if (event == LapEvent::completed || event == LapEvent::voided) {
        car.headway.aim(moves_left(car_turn.car));
    }
    if (ruleset_->laps == LapRule::any_finish_cell) {
        return track_->layout.finish.contains(hop.to);
    }
    if (event != LapEvent::none) {
        car_turn.report(event);
    }
    return event == LapEvent::completed;
}

} // namespace rally86
