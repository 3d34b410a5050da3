#pragma once

#include "drivers/skill.hpp"
#include "games/racing/series/map_choice.hpp"

namespace rally86 {

/// A race of a pack, with its map found and checked.
struct PackRace {
    std::string title;
    MapChoice map = {};
    SharedTrack track = {};
    int goal = goals.least;
    /// Without them, the players choose.
    std::optional<Rules> rules = {};
    std::optional<int> speed = {};
    /// They take the cars that the players leave free.
    std::vector<Level> rivals = {};
    /// Shown before the race.
    std::string note = {};
    /// The race tells a newcomer what to press.
    bool coach = false;
};

/// A pack as it stands now, in one language.
struct Pack {
    std::string title;
    /// What its trophy and its saved championship are filed under.
    std::string id = {};
    Path folder = {};
    std::string author = {};
    std::string description = {};
    std::vector<PackRace> races = {};
    Problems problems = {};

    bool usable() const { return first_error(problems) == nullptr; }
};
using SharedPack = std::shared_ptr<const Pack>;

/// It goes by the pack's name, and so outlives a move of its folder.
std::string pack_id(const TrackFolder& folder);

/// The career is the shipped packs that list their races.
inline bool is_in_career(const TrackFolder& folder) {
    return folder.shipped && !folder.draft.races.empty();
}

/// Finds and checks the maps of a pack.
Pack pack_of(const TrackFolder& folder, const TrackLibrary& library, const Language& language);

/// The folders that are packs, the shipped ones first.
std::vector<const TrackFolder*> packs_in(const TrackLibrary& library);

/// The pack that is or was at a path: the one there, or else one whose folder has its name, or
/// null.
const TrackFolder* find_pack(const Path& folder, const TrackLibrary& library);

} // namespace rally86
