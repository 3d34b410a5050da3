#pragma once

#include "games/racing/series/series.hpp"
#include "games/racing/view/commentary.hpp"
#include "race/replay.hpp"
#include "screen/widgets/new_record.hpp"

namespace rally86 {

/// How a race ended.
struct Result {
    /// With this race among its legs.
    Series series;
    Race race;
    Replay replay;
    Commentary commentary;
    /// The ghost's time, in a time trial that had one.
    std::optional<Ticks> ghost_time = {};
    std::optional<NewRecord> record = {};
};

/// Stores the replay, and the ghost and the record if they have been earned. Returns the record.
std::optional<NewRecord> store_result(const Result& result, Context& context);

/// Writes the replay where `--record` wants it, if it does. A failure is shown, and sets the exit
/// code.
void write_recording(const Match& match, const Replay& replay, Context& context);

} // namespace rally86
