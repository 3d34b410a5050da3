#include "race/knockout_mode.hpp"

#include "race/active_turn.hpp"
#include "race/state/restart_grid.hpp"

namespace rally86 {

namespace {

/// The limit stands for the first turns of a round, and then closes by a move at a time. It hurries
/// once a car is out, so that its driver does not wait long.
constexpr int turns_at_widest = 40;
constexpr int turns_to_close = 5;
constexpr int turns_to_close_in_a_hurry = 2;
/// A round is given up after so many turns: if nobody drives, and if the leaders stay level.
constexpr int longest_idle_round = 100;
constexpr int longest_round = 200;
/// The moves by which a car starts farther back for each point that it leads the last by.
constexpr int setback_for_a_point = 4;

/// Stops a car where it is, and takes away all that it had in the round.
void park(Car& car) {
    car = {.at = car.at,
           .score = car.score,
           .crashes = car.crashes,
           .lap = car.lap,
           .heading = car.heading,
           .hollow = car.hollow,
           .held = true};
}

} // namespace

void KnockoutMode::start(const Race& race, RaceState& /*state*/) {
    positions_ = std::make_shared<const LapPositions>(race.track().circuit.value());
    begin_round(race);
}

void KnockoutMode::begin_round(const Race& race) {
    // On a very short circuit, the line must not come round in front of the cars.
    constexpr int least_limit = 4;
    round_ = {.limit = std::clamp(positions_->laps().lap_length / 2, least_limit, widest_limit)};
    for (const CarId id : race.cars()) {
        round_.start[id] = position_of(race, id);
    }
}

void KnockoutMode::enter(Phase phase) {
    round_.phase = phase;
    round_.turns = 0;
}

bool KnockoutMode::handle_hop(ActiveTurn& turn, Hop hop) {
    if (const LapEvent event = advance_lap(turn, hop);
        event == LapEvent::checkpoint || event == LapEvent::missed_checkpoint) {
        turn.log.report(event);
    }
    return false;
}

void KnockoutMode::end_turn(ActiveTurn& turn) {
    if (Status& status = round_.status[turn.id]; status == Status::going_out) {
        status = Status::out;
        turn.log.report(CarEvent::knocked_out);
    } else if (status == Status::winning) {
        status = Status::in;
        score_point(turn);
    }
    if (!turn.race.between_turns() || turn.race.over()) {
        return;
    }
    ++round_.turns;
    if (round_.phase == Phase::racing) {
        close_limit(turn.race);
        judge_round(turn);
    } else if (round_.phase == Phase::decided && round_.turns == turns_decided) {
        line_up(turn);
    } else if (round_.phase == Phase::lining_up && round_.turns == turns_lining_up) {
        let_cars_go(turn);
    }
}

void KnockoutMode::close_limit(const Race& race) {
    const bool hurries = std::ranges::any_of(race.cars(), [this](CarId id) { return is_out(id); });
    const bool closes = hurries
                            ? round_.turns % turns_to_close_in_a_hurry == 0
                            : round_.turns > turns_at_widest && round_.turns % turns_to_close == 0;
    round_.limit = std::max(round_.limit - (closes ? 1 : 0), 1);
}

void KnockoutMode::judge_round(ActiveTurn& turn) {
    const Race& race = turn.race;
    const CarId first = leader(race);
    const bool is_driven = position_of(race, first) - round_.start[first] >= least_drive;
    for (const CarId id : race.cars()) {
        if (is_driven && is_racing(id) && gap_of(race, id) >= round_.limit) {
            round_.status[id] = Status::going_out;
            park(turn.state.cars[id]);
            turn.state.cars[id].hollow = true;
            std::erase_if(turn.state.rockets,
                          [id](const Rocket& each) { return each.target == id; });
        }
    }
    if (std::ranges::count_if(race.cars(), [this](CarId id) { return is_racing(id); }) == 1 &&
        is_driven) {
        decide_round(turn, first);
    } else if (round_.turns >= (is_driven ? longest_round : longest_idle_round)) {
        decide_round(turn, std::nullopt);
    }
}

void KnockoutMode::decide_round(ActiveTurn& turn, std::optional<CarId> winner) {
    enter(Phase::decided);
    ++rounds_run_;
    empty_rounds_ = winner ? 0 : empty_rounds_ + 1;
    if (winner) {
        round_.status[*winner] = Status::winning;
    }
    for (const CarId id : turn.race.cars()) {
        park(turn.state.cars[id]);
    }
    turn.state.rockets.clear();
    turn.state.slicks.clear();
}

void KnockoutMode::line_up(ActiveTurn& turn) {
    const Race& race = turn.race;
    // Cars that are level on points take turns at the better spots.
    const std::vector<CarId> order = race.cars_by([&](CarId id) {
        const int shift = rounds_run_ + static_cast<int>(race.due_after(0));
        return std::pair{race.car(id).score, (static_cast<int>(id) + shift) % race.setup().cars};
    });
    std::vector<int> setbacks;
    const int farthest_back = std::min(widest_limit, positions_->laps().lap_length / 2) / 2;
    for (const CarId id : order) {
        const int lead = race.car(id).score - race.car(order.front()).score;
        setbacks.push_back(std::min(lead * setback_for_a_point, farthest_back));
    }
    const CarId first = leader(race);
    const std::vector<LapSpot> grid =
        restart_grid(*positions_, race.field().terrain.plain() - race.field().crates,
                     position_of(race, first), race.car(first).at, setbacks);
    for (int index = 0; index < count_of(grid); ++index) {
        Car& car = turn.state.cars[item(order, index)];
        car.at = item(grid, index).cell;
        car.lap = item(grid, index).lap;
        car.heading = {};
        car.hollow = false;
    }
    begin_round(race);
    enter(Phase::lining_up);
    turn.log.report(CarEvent::lined_up);
}

void KnockoutMode::let_cars_go(ActiveTurn& turn) {
    for (const CarId id : turn.race.cars()) {
        turn.state.cars[id].held = false;
        turn.state.cars[id].headway.aim(turn.race.moves_left(id));
    }
    enter(Phase::racing);
    turn.log.report(CarEvent::began_round);
}

bool KnockoutMode::is_over(const Race& race) const {
    return race.winner() || empty_rounds_ >= most_empty_rounds;
}

int KnockoutMode::position_of(const Race& race, CarId id) const {
    return positions_->position_of(race.car(id).at, race.car(id).lap);
}

bool KnockoutMode::is_racing(CarId id) const {
    return round_.status[id] == Status::in || round_.status[id] == Status::winning;
}

// Of level cars it is the one that has come the farthest in this round.
CarId KnockoutMode::leader(const Race& race) const {
    return std::ranges::max(race.cars(), {}, [&](CarId id) {
        return std::tuple{is_racing(id), position_of(race, id), -round_.start[id]};
    });
}

int KnockoutMode::gap_of(const Race& race, CarId id) const {
    return position_of(race, leader(race)) - position_of(race, id);
}

std::vector<LapSpot> KnockoutMode::limit_line(const Race& race, int farther_back) const {
    return positions_->spots_at(position_of(race, leader(race)) - round_.limit - farther_back);
}

std::vector<CarId> KnockoutMode::rocket_targets(const Race& race, CarId id) const {
    const auto lead_of = [&](CarId rival) {
        return position_of(race, rival) - position_of(race, id);
    };
    std::vector<CarId> targets = race.cars_by(lead_of);
    std::erase_if(targets, [&](CarId rival) { return !is_racing(rival) || lead_of(rival) <= 0; });
    while (!targets.empty() && lead_of(targets.back()) != lead_of(targets.front())) {
        targets.pop_back();
    }
    return targets;
}

int KnockoutMode::moves_behind(const Race& race, CarId id) const {
    return gap_of(race, id) * far_behind / round_.limit;
}

ItemTimes KnockoutMode::item_times() const {
    return {.rocket_stall = crash_stall, .tow = widest_limit / 2};
}

int KnockoutMode::moves_to_point(const Race& race, CarId id) const {
    return race.moves_left(id);
}

std::optional<Move> KnockoutMode::quickest_move(const Race& race, CarId id) const {
    return move_ahead(race.track().circuit.value(), race.car(id).at, race.car(id).lap);
}

void KnockoutMode::add_to(Checksum& sum) const {
    const auto& [phase, turns, limit, start, status] = round_;
    sum.add_all(phase, turns, limit, rounds_run_, empty_rounds_);
    for (const CarId id : all_cars) {
        sum.add_all(start[id], status[id]);
    }
}

} // namespace rally86
