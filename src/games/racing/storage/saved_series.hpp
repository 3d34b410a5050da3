#pragma once

#include "games/racing/series/series.hpp"
#include "games/racing/storage/old_saves.hpp"

namespace rally86 {

/// A cup or a championship as the file of saves has it.
struct SavedSeries {
    Venue venue = Venue::home;
    /// The cup, the party or the championship.
    Event event = Event::cup;
    /// Only a championship has one.
    std::optional<PackId> pack = {};
    Choices choices = {};
    std::variant<Progress, OldProgress> progress = {};
    /// A series that is over stays for a while, so that a slower copy of the game cannot bring an
    /// earlier state of it back.
    bool is_over = false;

    int races_run() const;
    int restarts() const;

    bool operator==(const SavedSeries&) const = default;
};

std::map<SaveId, SavedSeries> load_saves(Store& store);
void delete_save(Store& store, const SaveId& id);

/// Saves a series as it stands, if it has a slot and a result, and notes its id in the slot. A save
/// of it that has come farther is kept.
void save_series(Series& series, Store& store);

/// Saves a series with one more restart, which will stand if its race is never finished.
void save_race_begun(Series& series, Store& store);

} // namespace rally86
