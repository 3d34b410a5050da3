#include "games/racing/series/event.hpp"

#include "games/racing/series/schedule.hpp"

namespace rally86 {

const EventInfo& info_of(Event event) {
    static constexpr EnumMap<Event, EventInfo> events{std::to_array<EventInfo>(
        {{.game = Game::track, .schedule = single_race_schedule},
         {.game = Game::rally, .schedule = single_race_schedule},
         {.solo = true, .schedule = single_race_schedule, .help = "trial"},
         {.game = Game::rally, .schedule = cup_schedule, .help = "cup"},
         {.game = Game::rally,
          .least_drivers = 1,
          .schedule = pack_schedule,
          .help = "championship"},
         {.solo = true, .schedule = daily_schedule, .help = "daily"},
         {.game = Game::rally, .schedule = party_schedule, .help = "party_cup"}})};
    return events[event];
}

bool is_time_trial(const RaceSetup& setup) {
    return setup.solo() && setup.game == Game::track && setup.rules == Rules::modern &&
           setup.head_start == PerCar<int>{} && !setup.house.any();
}

Event event_of(const RaceSetup& setup) {
    if (setup.solo()) {
        return Event::trial;
    }
    return setup.game == Game::rally ? Event::rally : Event::track;
}

} // namespace rally86
