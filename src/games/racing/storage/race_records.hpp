#pragma once

#include "files/library/track_entry.hpp"
#include "files/store/records.hpp"
#include "games/racing/series/event.hpp"
#include "race/session/medals.hpp"

#include <map>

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

/// Checks the maps of a list and looks up their medals, as they come into view.
class MedalFinder {
public:
    /// Returns false if there was nothing to do, so that a caller can keep to one map in a tick.
    bool look_at(const SharedEntry& entry, Store& store) {
        if (!entry || medals_.contains(entry)) {
            return false;
        }
        const SharedTrack& track = entry->checked().track;
        medals_[entry] = track && track->circuit ? best_medal(store, track) : std::nullopt;
        return true;
    }

    /// There is none until the map has been looked at.
    std::optional<MedalWon> medal_of(const SharedEntry& entry) const {
        const auto found = medals_.find(entry);
        return found != medals_.end() ? found->second : std::nullopt;
    }

private:
    std::map<SharedEntry, std::optional<MedalWon>> medals_;
};

} // namespace rally86
