#include "games/racing/replays/replay_summaries.hpp"

#include "files/formats/replay_file.hpp"

namespace rally86 {

namespace {

using State = ReplaySummary::State;

// Each of these takes a few milliseconds. Half an hour's racing makes a file of this size.
constexpr std::uintmax_t most_bytes_read = mebibyte / 4;
constexpr int turns_in_a_tick = 10'000;

} // namespace

const ReplaySummary* ReplaySummaries::find(const Path& path) const {
    const auto found = summaries_.find(path);
    return found != summaries_.end() ? &found->second : nullptr;
}

void ReplaySummaries::work_on(std::span<const Path> paths) {
    const auto unseen =
        std::ranges::find_if(paths, [this](const Path& path) { return find(path) == nullptr; });
    if (unseen != paths.end()) {
        begin(*unseen);
    } else if (play_out_ && contains(paths, play_out_->path)) {
        play_on();
    } else if (const auto unfinished =
                   std::ranges::find(paths, State::playing_out,
                                     [this](const Path& path) { return find(path)->state; });
               unfinished != paths.end()) {
        begin(*unfinished);
    }
}

void ReplaySummaries::begin(const Path& path) {
    ReplaySummary& summary = summaries_[path];
    std::error_code error;
    if (std::filesystem::file_size(path, error) > most_bytes_read && !error) {
        summary = {State::too_large};
        return;
    }
    try {
        const auto replay = std::make_shared<const Replay>(load_replay(path));
        summary = {State::playing_out, replay->setup, replay->names, replay->stand_ins};
        play_out_ = PlayOut{path, replay, session_of(replay)};
        play_on();
    } catch (const Failure&) {
        summary = {State::unreadable}; // Choosing its row gives the reason.
    }
}

void ReplaySummaries::play_on() {
    auto& [path, replay, session] = *play_out_;
    const Race& race = session.race();
    session.run_to(race.turns() + turns_in_a_tick);
    if (!replay->continues(race)) {
        ReplaySummary& summary = summaries_[path];
        summary.state = State::whole;
        summary.results = results_of(race, replay->stand_ins);
        summary.time = race.elapsed();
        play_out_.reset();
    }
}

} // namespace rally86
