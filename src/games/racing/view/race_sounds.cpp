#include "games/racing/view/race_sounds.hpp"

#include "screen/livery.hpp"

namespace rally86 {

void play_sounds(const HalfTurn& half_turn, const Race& race, Context& context) {
    const auto play_if = [&](bool happened, Cue cue) {
        if (happened) {
            context.play(cue, livery_of(half_turn.car).voice);
        }
    };
    play_if(half_turn.has(CarEvent::boosted), Cue::boost);
    play_if(half_turn.has(CarEvent::crashed), Cue::crash);
    play_if(half_turn.lap_news() == LapEvent::checkpoint, Cue::checkpoint);
    play_if(half_turn.lap_news() == LapEvent::voided, Cue::refuse);
    play_if(half_turn.has(CarEvent::scored) && !half_turn.has(CarEvent::won),
            race.setup().game == Game::rally ? Cue::flag : Cue::lap);
    play_if(half_turn.has(CarEvent::won), Cue::win);
}

} // namespace rally86
