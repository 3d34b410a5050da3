#pragma once

#include "files/store/store.hpp"
#include "race/session/replay.hpp"

namespace rally86 {

// What racing keeps on disk: replays and ghosts.

inline constexpr int recent_replays_kept = 20;

/// Saves a replay among the last few, and drops the oldest.
void save_recent(Store& store, const Replay& replay);
/// Saves a replay for good, in place of its recent copy, and says whether that worked.
bool keep_replay(Store& store, const Replay& replay);
bool is_kept(const Store& store, const Replay& replay);

struct StoredReplay {
    Path path;
    bool kept = false;
    /// When it was raced, as `date_of` gives it.
    std::string date = {};
};

/// The recent replays and then the kept ones, each the newest first.
std::vector<StoredReplay> stored_replays(const Store& store);

/// The best run so far of a time trial with this map, speed and goal.
std::optional<Replay> load_ghost(Store& store, const RaceSetup& setup);
/// Makes a finished run the ghost, unless the stored one is as fast.
void offer_ghost(Store& store, const Replay& run);

/// The time trials on a circuit that have a ghost's file.
std::vector<RaceSetup> trials_with_ghosts(const Store& store, const SharedTrack& track);

} // namespace rally86
