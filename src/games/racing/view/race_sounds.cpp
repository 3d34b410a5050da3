#include "games/racing/view/race_sounds.hpp"

#include "games/racing/view/mode_view.hpp"
#include "screen/livery.hpp"

namespace rally86 {

namespace {

using EventCue = std::pair<CarEvent, Cue>;

constexpr std::array<EventCue, 12> driving_cues{{{CarEvent::boosted, Cue::boost},
                                                 {CarEvent::grazed, Cue::graze},
                                                 {CarEvent::crashed, Cue::crash},
                                                 {CarEvent::dropped_oil, Cue::oil},
                                                 {CarEvent::raised_shield, Cue::shield},
                                                 {CarEvent::fired_rocket, Cue::rocket},
                                                 {CarEvent::had_no_target, Cue::refuse},
                                                 {CarEvent::called_tow, Cue::tow},
                                                 {CarEvent::slid, Cue::ice},
                                                 {CarEvent::dashed, Cue::dash},
                                                 {CarEvent::jumped, Cue::jump},
                                                 {CarEvent::tunnelled, Cue::tunnel}}};

constexpr std::array<EventCue, 9> arrival_cues{{{CarEvent::opened_crate, Cue::crate},
                                                {CarEvent::earned_boost, Cue::crate},
                                                {CarEvent::skidded, Cue::skid},
                                                {CarEvent::lost_shield, Cue::shield_lost},
                                                {CarEvent::blown_up, Cue::blast},
                                                {CarEvent::knocked_out, Cue::knockout},
                                                {CarEvent::picked_up_flag, Cue::flag},
                                                {CarEvent::stole_flag, Cue::steal},
                                                {CarEvent::won, Cue::win}}};

constexpr std::array routine_cues{Cue::graze, Cue::crate, Cue::checkpoint, Cue::refuse,
                                  Cue::alarm, Cue::mud,   Cue::ice,        Cue::dash,
                                  Cue::jump,  Cue::tunnel};

/// Only the first cell of mud is heard. After that the engine tells of it.
bool enters_mud(const CarTurn& car_turn, const Race& race) {
    return car_turn.has(CarEvent::stuck_in_mud) &&
           race.track().layout.signs[car_turn.path.back().from] != sign::mud;
}

} // namespace

void RaceSounds::play_if(bool happened, Cue cue, CarId id) const {
    if (happened && (own_[id] || !contains(routine_cues, cue))) {
        context_->play(cue, livery_of(id).voice);
    }
}

void RaceSounds::play_driving(const CarTurn& car_turn) const {
    for (const auto& [event, cue] : driving_cues) {
        play_if(car_turn.has(event), cue, car_turn.car);
    }
}

void RaceSounds::play_arrival(const CarTurn& car_turn, const Race& race) const {
    const CarId id = car_turn.car;
    for (const auto& [event, cue] : arrival_cues) {
        play_if(car_turn.has(event), cue, id);
    }
    play_if(enters_mud(car_turn, race), Cue::mud, id);
    play_if(car_turn.lap_news() == LapEvent::checkpoint, Cue::checkpoint, id);
    play_if(car_turn.lap_news() == LapEvent::voided, Cue::refuse, id);
    play_if(car_turn.has(CarEvent::scored) && !car_turn.has(CarEvent::won),
            view_of_mode(race).point_cue(race), id);
    play_if(car_turn.has(CarEvent::flag_fell) && !car_turn.has(CarEvent::scored), Cue::drop, id);
    // The start of a round is for all the cars.
    if (car_turn.has(CarEvent::lined_up) || car_turn.has(CarEvent::began_round)) {
        context_->play(car_turn.has(CarEvent::lined_up) ? Cue::count : Cue::go);
    }
    for (const CarId other : race.cars()) {
        play_if(contains(car_turn.given_items, other), Cue::crate, other);
    }
}

void RaceSounds::play_alarm(const CarTurn& car_turn, const Race& race) const {
    const CarId id = car_turn.car;
    const int turn = race.turns_begun();
    play_if((race.is_chased(id) && turn % 2 == 0) ||
                (view_of_mode(race).is_in_danger(race, id) && turn % 4 == 0),
            Cue::alarm, id);
}

EngineLoad engine_load_in(const Race& race, const CarTurn& car_turn) {
    const Car& car = race.car(car_turn.car);
    const bool is_in_mud = race.track().layout.signs[car.at] == sign::mud;
    if (car.wrecked || car.kit.tow_left > 0) {
        return EngineLoad::standing;
    }
    if (car_turn.has(CarEvent::slowed_by_flag)) {
        return EngineLoad::driving;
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
