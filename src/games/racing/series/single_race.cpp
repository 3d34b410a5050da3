#include "games/racing/series/single_race.hpp"

#include "games/racing/series/series.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

namespace {

class DailyRace final : public SingleRace {
public:
    using SingleRace::SingleRace;
    std::vector<SetupRow> rows() const override { return {SetupRow::copy_result}; }
};

void change_track(RaceSetup& setup, const SharedTrack& track) {
    const bool goal_was_the_maps = setup.goal == usual_goal(setup.kind(), setup.map()->draft);
    setup.track = track;
    if (goal_was_the_maps) {
        setup.goal = usual_goal(setup.kind(), setup.map()->draft);
    }
    for (int& points : setup.head_start.values) {
        points = std::min(points, setup.goal - 1);
    }
}

} // namespace

Match Schedule::next_race(const Series& series, Context& context) const {
    return rematch(series, context);
}

SharedSchedule single_race_schedule(const EventInfo& event, Choices& choices, Context& context) {
    MapChoice& map = choices.map;
    map = where_it_is_now(map, event.game, context.tracks).value_or(MapChoice{});
    if (const SharedEntry first = context.tracks.first_circuit();
        first && map == MapChoice{} && !has_default_map(event.game)) {
        map = {MapChoice::Kind::file, first->path()};
    }
    return std::make_shared<SingleRace>(
        look_up(map, event.game, event.rules(choices.rules), context), choices.kind_for(event),
        choices.speed);
}

SharedSchedule daily_schedule(const EventInfo& /*event*/, Choices& choices, Context& context) {
    choices = {};
    return std::make_shared<DailyRace>(map_of({.track = daily_circuit(context.today())}, context));
}

Match rematch(const Series& series, Context& context) {
    Match match = series.match();
    if (!match.ghost) { // Its flags and items are those of its own seed.
        match.setup.seed = seed_after(match.setup.seed, context);
    }
    if (match.map.kind == MapChoice::Kind::file) {
        const ChosenMap map = look_up(match.map, match.setup.game, match.setup.rules, context);
        if (const Problem* error = first_error(map.problems)) {
            context.notify("map.kept", error->in_full());
        } else {
            change_track(match.setup, map.track);
            if (series.schedule().has_standings()) {
                match.setup.goal = series.match().setup.goal;
            }
        }
    }
    return match;
}

Match rematch_on_next_map(const Series& series, Context& context) {
    Match match = series.match();
    RaceSetup& setup = match.setup;
    setup.seed = seed_after(setup.seed, context);
    context.tracks.refresh();
    ChosenMap map;
    // It ends at the latest on the default arena or the random circuit, which always work.
    do {
        match.map =
            next_map(match.map, 1, setup.game, setup.rules, context.tracks, context.fresh_seed());
        map = look_up(match.map, setup.game, setup.rules, context);
    } while (!map.usable());
    change_track(setup, map.track);
    return match;
}

} // namespace rally86
