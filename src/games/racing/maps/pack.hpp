#pragma once

#include "games/racing/maps/map_choice.hpp"
#include "games/racing/maps/pack_id.hpp"
#include "games/racing/maps/rival.hpp"

#include <set>

namespace rally86 {

/// No more of a race's note is shown.
inline constexpr int longest_note = 130;

/// A race of a pack, with its map found and checked.
struct PackRace {
    std::string title;
    MapChoice map = {};
    SharedTrack track = {};
    int goal = goals.least;
    /// Where the rules or the speed are absent, the players choose.
    std::optional<Rules> rules = {};
    std::optional<int> speed = {};
    /// The rivals take the cars that the players leave free.
    std::vector<Rival> rivals = {};
    /// Shown before the race.
    std::string note = {};
    /// The race tells a newcomer what to press.
    bool coach = false;
    RaceMode mode = RaceMode::usual;
    HouseRules house = {};

    RaceKind kind() const { return {track->draft.game, mode}; }
};

/// What must stay the same in a pack's race for a save to go on. Its name, file and speed may
/// change.
struct RaceTerms {
    /// The fingerprint of its map.
    std::string cells;
    int goal = goals.least;
    std::optional<Rules> rules = {};
    std::multiset<Rival> rivals = {};
    RaceMode mode = RaceMode::usual;
    /// This is absent from the saves of versions that knew neither house rules nor defaults.
    std::optional<HouseRules> house = {};

    bool operator==(const RaceTerms&) const = default;
};

/// `track` is the map that the race is run on.
RaceTerms terms_of(const PackRace& race, const Track& track);

/// What can change about a race's terms.
enum class Change : std::uint8_t { map, mode, goal, rules, house, rivals };
template <>
inline constexpr auto names_of<Change> = names("map", "mode", "goal", "rules", "house", "rivals");

/// The first way in which a race differs from the terms that it had.
std::optional<Change> change_since(const RaceTerms& then, const PackRace& race);

/// A pack as it stands now, in one language.
struct Pack {
    std::string title;
    PackId id = {};
    Path folder = {};
    std::string author = {};
    std::string version = {};
    std::string description = {};
    std::vector<PackRace> races = {};
    Problems problems = {};
    /// The races as the first two releases read them, with no defaults and no house rules. A save
    /// of theirs is held against these. It is empty if the pack has no such keys.
    std::vector<PackRace> plain_races = {};

    bool usable() const { return first_error(problems) == nullptr; }
};

/// The career is the shipped packs that list their races.
inline bool is_in_career(const TrackFolder& folder) {
    return folder.shipped && !folder.draft.races.empty();
}

std::string title_of(const TrackFolder& folder, const Language& language);

/// Finds and checks the maps of a pack.
Pack pack_of(const TrackFolder& folder, const TrackLibrary& library, const Language& language);

/// The folders that are packs, the shipped ones first.
std::vector<const TrackFolder*> packs_in(const TrackLibrary& library);

/// The pack with this name or this folder's name, in any letter case, or null. The player's own
/// come before the shipped ones.
const TrackFolder* pack_named(std::string_view name, const TrackLibrary& library);

/// The pack at a path, or else a pack whose folder has the same name, or null.
const TrackFolder* find_pack(const Path& folder, const TrackLibrary& library);

} // namespace rally86
