#pragma once

#include "files/store/records.hpp"
#include "games/racing/series/event.hpp"
#include "race/session/medals.hpp"

namespace rally86 {

/// The races whose times are compared in one table of records.
struct RecordKey {
    /// One of `recorded_events`.
    Event event = Event::track;
    Rules rules = Rules::modern;
    /// The fingerprint of the map.
    std::string cells;
    int speed = default_speed;
    int goal = goals.least;
};

/// The key that a table's id stands for, unless the table is another game's.
std::optional<RecordKey> read_record_key(const std::string& id);

/// The table for a race's map, speed and goal. There is none for a head start, an assist, a third
/// car, items or unchecked laps.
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

} // namespace rally86
