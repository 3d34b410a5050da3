#include "files/formats/author_run.hpp"

#include "files/fields.hpp"
#include "files/formats/replay_inputs.hpp"
#include "race/session/replaying.hpp"
#include "track/fingerprint.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

bool was_driven_on(const Json& run, const Track& track) {
    return track.circuit && run.contains("cells") && run.at("cells") == fingerprint(track);
}

/// Throws a `Failure` that names the run's first fault.
Replay read_author_run(const SharedTrack& track) {
    const Json run = parse_object(track->draft.author_run);
    if (!was_driven_on(run, *track)) {
        throw Failure{"run.other_cells"};
    }
    Problems problems;
    const Fields fields{run, problems};
    const int revision = fields.number("revision", {1, static_cast<int>(latest_revision)}, 1);
    Replay replay{.setup = {.game = Game::track,
                            .revision = static_cast<Revision>(revision),
                            .track = track,
                            .speed = fields.number("speed", speeds, default_speed),
                            .goal = fields.number("laps", goals, track->draft.laps),
                            .cars = 1},
                  .names = {{track->draft.author}}};
    throw_first_error(problems);
    replay.turns = read_turns(run.at("pads"), replay.setup);
    if (count_of(replay.turns) > longest_author_run) {
        throw Failure{"run.too_long", longest_author_run};
    }
    if (!outcome_of(replay).winner()) {
        throw Failure{"run.unfinished"};
    }
    return replay;
}

} // namespace

std::string author_run_text(const Replay& run) {
    const RaceSetup& setup = run.setup;
    return Json{{"cells", fingerprint(*setup.track)},
                {"revision", static_cast<int>(setup.revision)},
                {"speed", setup.speed},
                {"laps", setup.goal},
                {"pads", Json::parse('[' + runs_text(run) + ']')}}
        .dump();
}

std::optional<Replay> author_run_of(const SharedTrack& track) {
    if (!track || track->draft.author_run.empty() || fault_of_author_run(track)) {
        return std::nullopt;
    }
    return read_author_run(track);
}

std::optional<Problem> fault_of_author_run(const SharedTrack& track) {
    try {
        if (!track->draft.author_run.empty()) {
            read_author_run(track);
        }
        return std::nullopt;
    } catch (const Failure& failure) {
        return warning(Message{"problem.bad_run", failure.message()});
    }
}

bool has_outdated_run(const TrackDraft& draft) {
    if (draft.author_run.empty()) {
        return false;
    }
    const SharedTrack track = admit_track(draft, LapRule::full_circuit).track;
    return !track || !was_driven_on(Json::parse(draft.author_run), *track);
}

} // namespace rally86
