#include "games/racing/series/cup.hpp"

#include "games/racing/series/series.hpp"
#include "screen/widgets/trophy.hpp"

namespace rally86 {

namespace {

/// Takes the map that has been drawn. Else it picks among the maps that work and have not been
/// raced on, or else the game's default.
void pick_map(Match& match, const Progress& progress, Context& context) {
    RaceSetup& setup = match.setup;
    context.tracks.refresh();
    std::vector<MapChoice> choices =
        map_choices(setup.game, setup.rules, context.tracks, context.fresh_seed());
    for (const Leg& leg : progress.legs) {
        std::erase(choices, leg.map);
    }
    if (const auto drawn = progress.drawn
                               ? where_it_is_now(progress.drawn->map, setup.game, context.tracks)
                               : std::nullopt;
        drawn && look_up(*drawn, setup.game, setup.rules, context).usable()) {
        choices = {*drawn};
    }
    ChosenMap map;
    do {
        match.map = choices.empty() ? MapChoice{} : context.random.pick(choices);
        std::erase(choices, match.map);
        map = look_up(match.map, setup.game, setup.rules, context);
    } while (!map.usable());
    setup.track = map.track;
}

} // namespace

SharedSchedule cup_schedule(const EventInfo& /*event*/, Choices& /*choices*/,
                            Context& /*context*/) {
    return std::make_shared<Cup>();
}

bool Cup::is_over(const Series& cup) const {
    return cup.standings().front().wins >= cup_wins || count_of(cup.legs()) >= most_legs;
}

void Cup::draw_card(Canvas& canvas, Rect area, const Context& /*context*/) const {
    canvas.panel(area);
    draw_trophy(canvas, area);
}

Match Cup::next_race(const Series& cup, Context& context) const {
    Match match = cup.match();
    RaceSetup& setup = match.setup;
    constexpr std::array<std::pair<Game, int>, 2> games_and_goals{
        {{Game::rally, cup_flags}, {Game::track, cup_laps}}};
    std::tie(setup.game, setup.goal) = item(games_and_goals, count_of(cup.legs()) % 2);
    setup.seed = seed_after(setup.seed, context);

    pick_map(match, cup.progress(), context);
    for (const CarId car : first_cars(setup.cars)) {
        const int flags_ahead = cup.first().setup.head_start[car];
        setup.head_start[car] = flags_ahead * setup.goal / cup_flags;
    }
    return match;
}

} // namespace rally86
