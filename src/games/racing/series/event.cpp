#include "games/racing/series/event.hpp"

#include "games/racing/series/championship.hpp"
#include "games/racing/series/cup.hpp"
#include "games/racing/series/rematch.hpp"

namespace rally86 {

namespace {

constexpr EventInfo track_info{
    .game = Game::track, .next_race = rematch, .short_title = "game.track"};

constexpr EventInfo rally_info{
    .game = Game::rally, .next_race = rematch, .short_title = "game.rally"};

constexpr EventInfo trial_info{.cars = 1,
                               .against_clock = true,
                               .next_race = rematch,
                               .help = "trial",
                               .short_title = "game.short_trial"};

constexpr EventInfo cup_info{.game = Game::rally,
                             .maps = MapSource::drawn,
                             .scoring = Scoring::wins,
                             .own_goal = cup_flags,
                             .next_race = next_cup_race,
                             .help = "cup"};

constexpr EventInfo championship_info{.game = Game::rally,
                                      .maps = MapSource::pack,
                                      .scoring = Scoring::points,
                                      .own_goal = 1,
                                      .next_race = next_pack_race,
                                      .help = "championship"};

constexpr EventInfo test_drive_info{
    .cars = 1, .from_editor = true, .maps = MapSource::given, .next_race = rematch};

constexpr EventInfo daily_info{.cars = 1,
                               .against_clock = true,
                               .maps = MapSource::day,
                               .next_race = rematch,
                               .help = "daily"};

constexpr EventInfo chase_info{
    .cars = 1, .against_clock = true, .maps = MapSource::given, .next_race = rematch};

} // namespace

const EventInfo& info_of(Event event) {
    static constexpr EnumMap<Event, EventInfo> events{{track_info, rally_info, trial_info, cup_info,
                                                       test_drive_info, championship_info,
                                                       daily_info, chase_info}};
    return events[event];
}

bool is_time_trial(const RaceSetup& setup) {
    return setup.solo() && setup.game == Game::track && setup.rules == Rules::modern &&
           setup.head_start == PerCar<int>{};
}

Event event_of(const RaceSetup& setup) {
    if (setup.solo()) {
        return Event::trial;
    }
    return setup.game == Game::rally ? Event::rally : Event::track;
}

} // namespace rally86
