#include "games/racing/series/rematch.hpp"

namespace rally86 {

namespace {

void change_track(RaceSetup& setup, const SharedTrack& track) {
    const bool goal_was_the_maps = setup.goal == setup.track->draft.goal();
    if (goal_was_the_maps) {
        setup.goal = track->draft.goal();
    }
    setup.track = track;
    for (int& points : setup.head_start.values) {
        points = std::min(points, setup.goal - 1);
    }
}

} // namespace

Match rematch(const Series& series, Context& context) {
    Match match = series.match();
    match.setup.seed = seed_after(match.setup.seed, context);
    if (match.map.kind == MapChoice::Kind::file) {
        const ChosenMap map = look_up(match.map, match.setup.game, match.setup.rules, context);
        if (const Problem* error = first_error(map.problems)) {
            context.notify(Message{"map.kept", error->in_full()});
        } else {
            change_track(match.setup, map.track);
        }
    }
    return match;
}

} // namespace rally86
