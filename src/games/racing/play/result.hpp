#pragma once

#include "games/racing/series/series.hpp"
#include "games/racing/storage/tally.hpp"
#include "games/racing/view/commentary.hpp"
#include "race/session/lead_history.hpp"
#include "race/session/replay.hpp"
#include "screen/widgets/new_record.hpp"

namespace rally86 {

/// How a race ended.
struct Result {
    Match match;
    Race race;
    Replay replay;
    Commentary commentary;
    LeadHistory leads;
    /// The time that the drawn cars still need to get to where the race has ended.
    Ticks time_to_arrive = 0;
    /// The ghost's time, in a time trial that had one.
    std::optional<Ticks> ghost_time = {};
    std::optional<NewRecord> record = {};
    /// The wins of each car's driver in this series.
    PerCar<int> wins = {};
    std::optional<Tally> head_to_head = {};
    /// What "my match" has become, if it raced a person.
    std::optional<Level> next_match = {};
    /// A rival that a person has beaten for the first time, and whether it had won before.
    std::optional<Level> first_win_over = {};
    bool has_lost_before = false;

    /// Any finish beats a ghost that never finished.
    bool beat_the_ghost() const { return !ghost_time || race.elapsed() < *ghost_time; }
};

/// Adds the race to its series. Then it stores the series, the replay, the tallies and "my
/// match", and whatever has been won, and notes in the result what came of that.
void store_result(Result& result, Series& series, Context& context);

/// Writes the replay to the file of `--record`, if any. A failure is shown, and sets the exit code.
void write_recording(const Match& match, const Replay& replay, Context& context);

} // namespace rally86
