#pragma once

#include "files/records.hpp"
#include "games/racing/series/event.hpp"
#include "race/medals.hpp"
#include "race/replay.hpp"

namespace rally86 {

// What racing keeps on disk: replays, ghosts and records.

inline constexpr int recent_replays_kept = 20;

/// Saves a replay among the last few, and drops the oldest.
void save_recent(Store& store, const Replay& replay);
/// Saves a replay for good, in place of its recent copy, and says whether that worked.
bool keep_replay(Store& store, const Replay& replay);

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

/// The table for a race's map, speed and goal. There is none for a head start, help, a third car,
/// items or laps on trust.
std::optional<RecordTable> record_table(const RaceSetup& setup);

struct MedalWon {
    Medal medal = Medal::bronze;
    Ticks time = 0;
    int speed = default_speed;
    int laps = 1;
};

/// The best medal of any time trial on a circuit, at any speed and over any laps. It follows from
/// the records and the ghosts.
std::optional<MedalWon> best_medal(Store& store, const SharedTrack& track);

/// What the id of one of those tables says.
struct TableSubject {
    Event event = Event::track;
    Rules rules = Rules::modern;
    std::string speed;
    std::string goal;
};

std::optional<TableSubject> subject_of(std::string_view id);

} // namespace rally86
