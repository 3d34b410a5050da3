#include "games/racing/view/race_sounds.hpp"

#include "screen/livery.hpp"

namespace rally86 {

namespace {

constexpr std::array<std::pair<CarEvent, Cue>, 19> event_cues{
    {{CarEvent::boosted, Cue::boost},
     {CarEvent::grazed, Cue::graze},
     {CarEvent::crashed, Cue::crash},
     {CarEvent::opened_crate, Cue::crate},
     {CarEvent::earned_boost, Cue::crate},
     {CarEvent::dropped_oil, Cue::oil},
     {CarEvent::skidded, Cue::skid},
     {CarEvent::raised_shield, Cue::shield},
     {CarEvent::lost_shield, Cue::shield_lost},
     {CarEvent::fired_rocket, Cue::rocket},
     {CarEvent::had_no_target, Cue::refuse},
     {CarEvent::blown_up, Cue::blast},
     {CarEvent::called_tow, Cue::tow},
     {CarEvent::stuck_in_mud, Cue::mud},
     {CarEvent::slid, Cue::ice},
     {CarEvent::dashed, Cue::dash},
     {CarEvent::jumped, Cue::jump},
     {CarEvent::tunnelled, Cue::tunnel},
     {CarEvent::won, Cue::win}}};

} // namespace

void play_events(const CarTurn& car_turn, Game game, Context& context) {
    const auto play_if = [&](bool happened, Cue cue) {
        if (happened) {
            context.play(cue, livery_of(car_turn.car).voice);
        }
    };
    for (const auto& [event, cue] : event_cues) {
        play_if(car_turn.has(event), cue);
    }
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

void play_sounds(const CarTurn& car_turn, const Race& race, Context& context) {
    play_events(car_turn, race.setup().game, context);
    play_alarm(car_turn, race, context);
}

} // namespace rally86
