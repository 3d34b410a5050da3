#include "games/racing/view/race_sounds.hpp"

#include "screen/livery.hpp"

namespace rally86 {

namespace {

using EventCue = std::pair<CarEvent, Cue>;

constexpr std::array<EventCue, 13> driving_cues{{{CarEvent::boosted, Cue::boost},
                                                 {CarEvent::grazed, Cue::graze},
                                                 {CarEvent::crashed, Cue::crash},
                                                 {CarEvent::dropped_oil, Cue::oil},
                                                 {CarEvent::raised_shield, Cue::shield},
                                                 {CarEvent::fired_rocket, Cue::rocket},
                                                 {CarEvent::had_no_target, Cue::refuse},
                                                 {CarEvent::called_tow, Cue::tow},
                                                 {CarEvent::stuck_in_mud, Cue::mud},
                                                 {CarEvent::slid, Cue::ice},
                                                 {CarEvent::dashed, Cue::dash},
                                                 {CarEvent::jumped, Cue::jump},
                                                 {CarEvent::tunnelled, Cue::tunnel}}};

constexpr std::array<EventCue, 6> arrival_cues{{{CarEvent::opened_crate, Cue::crate},
                                                {CarEvent::earned_boost, Cue::crate},
                                                {CarEvent::skidded, Cue::skid},
                                                {CarEvent::lost_shield, Cue::shield_lost},
                                                {CarEvent::blown_up, Cue::blast},
                                                {CarEvent::won, Cue::win}}};

void play_cues(std::span<const EventCue> cues, const CarTurn& car_turn, Context& context) {
    for (const auto& [event, cue] : cues) {
        if (car_turn.has(event)) {
            context.play(cue, livery_of(car_turn.car).voice);
        }
    }
}

} // namespace

void play_driving_sounds(const CarTurn& car_turn, Context& context) {
    play_cues(driving_cues, car_turn, context);
}

void play_arrival_sounds(const CarTurn& car_turn, Game game, Context& context) {
    const auto play_if = [&](bool happened, Cue cue) {
        if (happened) {
            context.play(cue, livery_of(car_turn.car).voice);
        }
    };
    play_cues(arrival_cues, car_turn, context);
    play_if(car_turn.lap_news() == LapEvent::checkpoint, Cue::checkpoint);
    play_if(car_turn.lap_news() == LapEvent::voided, Cue::refuse);
    play_if(car_turn.has(CarEvent::scored) && !car_turn.has(CarEvent::won),
            mode_of(game).counts_laps ? Cue::lap : Cue::flag);
    for (const CarId given_items : car_turn.given_items) {
        context.play(Cue::crate, livery_of(given_items).voice);
    }
}

void play_alarm(const CarTurn& car_turn, const Race& race, Context& context) {
    if (race.is_chased(car_turn.car) && race.turns_begun() % 2 == 0) {
        context.play(Cue::alarm, livery_of(car_turn.car).voice);
    }
}

EngineLoad engine_load_in(const Race& race, const CarTurn& car_turn) {
    const Car& car = race.car(car_turn.car);
    const bool is_in_mud = race.track().layout.signs[car.at] == sign::mud;
    if (car.wrecked || car.kit.tow_left > 0) {
        return EngineLoad::standing;
    }
    if (car_turn.has(CarEvent::jumped)) {
        return EngineLoad::in_the_air;
    }
    // In mud a car moves in every other turn, and its engine labours through both.
    if (car_turn.has(CarEvent::stuck_in_mud) || (is_in_mud && car_turn.path.empty())) {
        return EngineLoad::in_mud;
    }
    if (car_turn.path.empty()) {
        return EngineLoad::standing;
    }
    return car_turn.path.size() > 1 ? EngineLoad::boosting : EngineLoad::driving;
}

Tune tune_of(Scenery scenery) {
    return from_name<Tune>(name_of(scenery)).value_or(Tune::meadow);
}

} // namespace rally86
