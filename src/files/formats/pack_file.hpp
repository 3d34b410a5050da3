#pragma once

#include "files/disk.hpp"
#include "files/formats/pack_rivals.hpp"
#include "race/setup/house_rules.hpp"
#include "race/setup/race_kind.hpp"
#include "track/problem.hpp"
#include "track/track_draft.hpp"

#include <optional>
#include <vector>

namespace rally86 {

inline constexpr int pack_format = 1;
inline constexpr int most_pack_races = 30;

inline constexpr auto pack_keys =
    names("$schema", "format", "name", "author", "version", "description", "races", "mode", "laps",
          "flags", "rules", "speed", "rivals", "house");
inline constexpr auto pack_race_keys = names("track", "mode", "goal", "laps", "flags", "rules",
                                             "speed", "rivals", "house", "note", "coach");

/// A text, and the same in other languages.
struct TranslatedText {
    std::string text;
    Translations translations = {};
};

/// The keys that may stand in a race, or at the top of the pack as the defaults of its races. A key
/// that is missing or bad is absent.
struct RaceKeys {
    std::optional<RaceMode> mode = {};
    std::optional<int> laps = {};
    std::optional<int> flags = {};
    std::optional<Rules> rules = {};
    std::optional<int> speed = {};
    std::optional<std::vector<RivalDraft>> rivals = {};
    std::optional<HouseRules> house = {};

    bool operator==(const RaceKeys&) const = default;
};

/// An entry of "races" as someone wrote it.
struct RaceDraft : RaceKeys {
    std::string track = {};
    /// The length of a race in any mode. For a usual race, `laps` or `flags` says the same.
    std::optional<int> goal = {};
    TranslatedText note = {};
    bool coach = false;
};

/// A `pack.json` as someone wrote it, with defaults in place of bad values.
struct PackDraft {
    TranslatedText name = {};
    std::string author = {};
    /// As it was typed, such as "1.10b". It is only shown, and never compared.
    std::string version = {};
    TranslatedText description = {};
    RaceKeys defaults = {};
    /// If this is empty, the pack's maps are raced in the order of their files.
    std::vector<RaceDraft> races = {};
    Problems problems = {};
};

/// Adds a problem for each key that asks for more than the keys' own rules have.
void check_against_rules(const RaceKeys& keys, Problems& problems);

/// True for a file named `pack.json`, unless it has a map and so is a track.
bool is_pack_file(const Path& path);

PackDraft parse_pack(std::string_view text);
PackDraft load_pack_draft(const Path& path);

} // namespace rally86
