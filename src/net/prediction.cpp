#include "net/prediction.hpp"

namespace rally86 {

namespace {

/// Predicts that a car repeats its last input, but stands still rather than crash or win something.
CarInput predict_input(const Race& race, CarInput last) {
    Race trial = race;
    const CarTurn outcome = trial.play(last);
    const bool is_decisive = outcome.has(CarEvent::crashed) || outcome.has(CarEvent::scored) ||
                             outcome.has(CarEvent::opened_crate) ||
                             outcome.has(CarEvent::picked_up_flag) ||
                             outcome.has(CarEvent::stole_flag);
    return is_decisive ? CarInput{.action = last.action} : last;
}

Car rival_to_show(Car car, const Car& revealed) {
    car.kit = revealed.kit;
    car.hollow = revealed.hollow;
    car.wrecked = car.wrecked && revealed.wrecked;
    return car;
}

Car own_car_to_show(Car car, const Car& revealed) {
    if (car.kit.item != revealed.kit.item) {
        car.kit.item.reset();
    }
    if (car.finished_at || car.is_waiting()) {
        car.hollow = revealed.hollow;
    }
    return car;
}

} // namespace

Race predict(Race race, const InputLog& log, Horizon horizon, const Watcher& watcher) {
    while (!race.over() && race.state().car_turns < horizon.known) {
        const std::optional<CarInput> input = log.known_input(race.due(), race.turns());
        if (!input && race.state().car_turns >= horizon.predicted) {
            break;
        }
        const CarTurn car_turn =
            race.play(input ? *input : predict_input(race, log.last_final_input(race.due())));
        if (watcher) {
            watcher(race, car_turn);
        }
    }
    return race;
}

Race fit_to_show(const Race& predicted, const Race& revealed, OwnCars own) {
    RaceState state = revealed.state();
    state.car_turns = predicted.state().car_turns;
    for (const CarId id : revealed.cars()) {
        const Car& known = revealed.car(id);
        Car& car = state.cars[id];
        car = own[id] ? own_car_to_show(predicted.car(id), known)
                      : rival_to_show(predicted.car(id), known);
        // A flag that is taken goes at once, though it is not yet sure whose it is.
        if (car.score > known.score) {
            state.mode().hide_target();
        }
        car.score = known.score;
        car.finished_at = known.finished_at;
    }
    return revealed.with_state(std::move(state));
}

CarTurn driving_events(const CarTurn& car_turn) {
    using enum CarEvent;
    CarTurn driving{.car = car_turn.car};
    for (const CarEvent event : {boosted, grazed, crashed, dropped_oil, raised_shield, fired_rocket,
                                 called_tow, slid, dashed, jumped, tunnelled}) {
        if (car_turn.has(event)) {
            driving.report(event);
        }
    }
    return driving;
}

} // namespace rally86
