#include "games/racing/series/event.hpp"

#include "games/racing/series/cup.hpp"
#include "games/racing/series/rematch.hpp"

namespace rally86 {

const EventInfo& info_of(Event event) {
    static constexpr EnumMap<Event, EventInfo> events{{
        EventInfo{.game = Game::track, .next_race = rematch, .short_title = "game.track"},
        EventInfo{.game = Game::rally, .next_race = rematch, .short_title = "game.rally"},
        EventInfo{.cars = 1,
                  .against_clock = true,
                  .next_race = rematch,
                  .help = "trial",
                  .short_title = "game.short_trial"},
        EventInfo{.game = Game::rally,
                  .own_goal = cup_flags,
                  .wins_needed = cup_wins,
                  .next_race = next_cup_race,
                  .help = "cup"},
        EventInfo{.cars = 1, .from_editor = true, .next_race = rematch},
    }};
    return events[event];
}

Event event_of(const RaceSetup& setup) {
    if (setup.solo()) {
        return Event::trial;
    }
    return setup.game == Game::rally ? Event::rally : Event::track;
}

} // namespace rally86
