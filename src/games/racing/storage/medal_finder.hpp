#pragma once

#include "files/library/track_entry.hpp"
#include "games/racing/storage/race_records.hpp"

#include <map>

namespace rally86 {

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
