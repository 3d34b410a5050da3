#pragma once

#include "files/formats/pack_file.hpp"

#include <set>

namespace rally86 {

/// Hands the keys at the top of a pack to the races that they suit. A default never overrules a
/// race's own key, and never makes a race wrong.
class PackDefaults {
public:
    explicit PackDefaults(RaceKeys keys) : keys_(std::move(keys)) {}

    /// The race on its map, with the defaults in place of the keys that it lacks.
    RaceDraft complete(RaceDraft race, const TrackDraft& map);
    /// Warns of each default that was on offer to some race, and suited none.
    void warn_of_unsuited(Problems& problems) const;

private:
    template <typename T>
    void offer(std::string_view key, const std::optional<T>& value, std::optional<T>& own,
               bool suits);
    void offer_rules(RaceDraft& race, const TrackDraft& map);
    void note(std::string_view key, bool suits) { (suits ? suited_ : unsuited_).insert(key); }

    RaceKeys keys_;
    std::set<std::string_view> suited_;
    std::set<std::string_view> unsuited_;
};

/// True if a race limits the items, though its rules are fixed and have none.
bool has_idle_items(const RaceKeys& race);

} // namespace rally86
