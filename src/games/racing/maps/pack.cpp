#include "games/racing/maps/pack.hpp"

#include "core/text.hpp"
#include "games/racing/maps/pack_defaults.hpp"
#include "race/modes.hpp"
#include "screen/shipped_texts.hpp"
#include "screen/widgets/map_view.hpp"
#include "track/fingerprint.hpp"

#include <charconv>

namespace rally86 {

namespace {

/// The pack's own file or map of that name, or else the shipped map. A file's name never means a
/// shipped map, or a file that was forgotten would go unnoticed.
SharedEntry entry_for(const std::string& track, const TrackFolder& folder,
                      const TrackLibrary& library) {
    if (SharedEntry own = folder.entry_for(track); own || to_lower(track).ends_with(".json")) {
        return own;
    }
    std::vector<SharedEntry> shipped_maps;
    std::ranges::copy_if(library.entries(), std::back_inserter(shipped_maps), &TrackEntry::shipped);
    return entry_named(shipped_maps, track);
}

Message broken_map(std::string_view key, const TrackEntry& entry) {
    return Message{key, shown(entry.path().filename()),
                   first_error(entry.checked().problems)->in_full()};
}

/// Warns of each key for the race's length that has no effect.
std::optional<int> stated_goal(const RaceDraft& draft, RaceKind kind, Problems& problems) {
    const bool is_circuit = kind.game == Game::track;
    if (kind.mode != RaceMode::usual) {
        if (draft.laps || draft.flags) {
            problems.push_back(warning(Message{"problem.use_goal", draft.laps ? "laps" : "flags"}));
        }
        return draft.goal;
    }
    if (is_circuit ? draft.flags : draft.laps) {
        problems.push_back(
            warning(Message{is_circuit ? "problem.flags_on_circuit" : "problem.laps_in_arena"}));
    }
    const std::optional<int> own = is_circuit ? draft.laps : draft.flags;
    if (own && draft.goal && own != draft.goal) {
        problems.push_back(warning(Message{"problem.two_goals", is_circuit ? "laps" : "flags"}));
    }
    return own ? own : draft.goal;
}

/// The race on a sound map. Only its own keys can add problems.
std::optional<PackRace> race_on(const TrackEntry& entry, const RaceDraft& own,
                                PackDefaults& defaults, const Language& language,
                                Problems& problems) {
    const SharedTrack& track = entry.checked().track;
    const RaceDraft draft = defaults.complete(own, track->draft);
    const RaceKind kind{track->draft.game, draft.mode.value_or(RaceMode::usual)};
    const Rules rules = draft.rules.value_or(Rules::modern);
    if (const auto error = unsuitable_mode(kind, rules)) {
        problems.push_back({*error});
        return std::nullopt;
    }
    PackRace race{.title = title_of(track->draft, language),
                  .map = {MapChoice::Kind::file, entry.path()},
                  .track = track,
                  .goal =
                      stated_goal(draft, kind, problems).value_or(usual_goal(kind, track->draft)),
                  .rules = draft.rules,
                  .speed = draft.speed,
                  .coach = draft.coach,
                  .mode = kind.mode,
                  .house = draft.house.value_or(HouseRules{})};
    if (const auto fault = unsuitable_cell(track->draft, ruleset_of(rules))) {
        problems.push_back({fault->message});
    }
    check_against_rules(own, problems);
    if (own.house && has_idle_items(draft)) {
        problems.push_back(warning(Message{"problem.idle_items"}));
    }
    for (const RivalDraft& rival : draft.rivals.value_or(std::vector<RivalDraft>{})) {
        race.rivals.emplace_back(rival_numbered(rival.level), rival.name);
    }
    race.note = harmless(translate(draft.note.text, draft.note.translations, language));
    return race;
}

std::optional<PackRace> stated_race(const RaceDraft& draft, const SharedEntry& entry,
                                    PackDefaults& defaults, const Language& language,
                                    Problems& problems) {
    if (!entry || !entry->checked().track) {
        problems.push_back({entry ? broken_map("problem.broken_map", *entry)
                                  : Message{"problem.no_such_map", shorten(draft.track, 40)}});
        return std::nullopt;
    }
    return race_on(*entry, draft, defaults, language, problems);
}

void add_stated_races(Pack& pack, const TrackFolder& folder, const TrackLibrary& library,
                      PackDefaults& defaults, const Language& language) {
    // What reading a race has found goes together with the rest about it.
    std::erase_if(pack.problems, [](const Problem& problem) { return problem.race.has_value(); });
    int number = 0;
    for (const RaceDraft& draft : folder.draft.races) {
        ++number;
        Problems found;
        std::ranges::copy_if(folder.draft.problems, std::back_inserter(found),
                             [number](const Problem& problem) { return problem.race == number; });
        if (auto race = draft.track.empty()
                            ? std::nullopt
                            : stated_race(draft, entry_for(draft.track, folder, library), defaults,
                                          language, found)) {
            pack.races.push_back(std::move(*race));
        }
        for (Problem& problem : found) {
            problem.race = number;
            pack.problems.push_back(std::move(problem));
        }
    }
}

/// So that "2.json" comes before "10.json".
unsigned leading_number(const SharedEntry& entry) {
    const std::string name = to_utf8(entry->path().filename());
    unsigned number = std::numeric_limits<unsigned>::max();
    std::from_chars(name.data(), name.data() + name.size(), number);
    return number;
}

void add_own_maps(Pack& pack, const TrackFolder& folder, PackDefaults& defaults,
                  const Language& language) {
    std::multimap<unsigned, SharedEntry> in_order;
    for (const SharedEntry& entry : folder.entries) {
        in_order.emplace(leading_number(entry), entry);
    }
    int looked_at = 0;
    for (const auto& [number, entry] : in_order) {
        if (++looked_at > most_pack_races) {
            pack.problems.push_back(warning(Message{"problem.too_many_maps", most_pack_races}));
            break;
        }
        if (entry->checked().track) {
            pack.races.push_back(race_on(*entry, {}, defaults, language, pack.problems).value());
        } else {
            pack.problems.push_back(warning(broken_map("problem.map_left_out", *entry)));
        }
    }
    if (pack.races.empty()) {
        pack.problems.push_back({Message{"problem.empty_pack"}});
    }
}

/// Nothing if the pack has neither.
std::optional<TrackFolder> without_defaults_or_house_rules(const TrackFolder& folder) {
    const auto has_house = [](const RaceDraft& race) { return race.house.has_value(); };
    if (folder.draft.defaults == RaceKeys{} &&
        std::ranges::none_of(folder.draft.races, has_house)) {
        return std::nullopt;
    }
    TrackFolder plain = folder;
    plain.draft.defaults = {};
    for (RaceDraft& race : plain.draft.races) {
        race.house.reset();
    }
    return plain;
}

} // namespace

RaceTerms terms_of(const PackRace& race, const Track& track) {
    return {fingerprint(track), race.goal, race.rules, {race.rivals.begin(), race.rivals.end()},
            race.mode,          race.house};
}

std::optional<Change> change_since(const RaceTerms& then, const PackRace& race) {
    const RaceTerms now = terms_of(race, *race.track);
    if (now.cells != then.cells) {
        return Change::map;
    }
    if (now.mode != then.mode) {
        return Change::mode;
    }
    if (now.goal != then.goal) {
        return Change::goal;
    }
    if (now.rules != then.rules) {
        return Change::rules;
    }
    if (race.house != then.house.value_or(HouseRules{})) {
        return Change::house;
    }
    return now.rivals != then.rivals ? std::optional{Change::rivals} : std::nullopt;
}

std::string title_of(const TrackFolder& folder, const Language& language) {
    return harmless(translate(folder.name(), folder.draft.name.translations, language));
}

Pack pack_of(const TrackFolder& folder, const TrackLibrary& library, const Language& language) {
    Pack pack{.title = title_of(folder, language),
              .id = pack_id(folder),
              .folder = folder.path,
              .author = harmless(folder.draft.author),
              .version = harmless(folder.draft.version),
              .description = harmless(translate(folder.draft.description.text,
                                                folder.draft.description.translations, language)),
              .problems = folder.draft.problems};
    PackDefaults defaults{folder.draft.defaults};
    if (!folder.draft.races.empty()) {
        add_stated_races(pack, folder, library, defaults, language);
    } else if (pack.usable()) {
        add_own_maps(pack, folder, defaults, language);
    }
    if (pack.usable()) {
        defaults.warn_of_unsuited(pack.problems);
        if (const auto plain = without_defaults_or_house_rules(folder)) {
            pack.plain_races = pack_of(*plain, library, language).races;
        }
    }
    return pack;
}

std::vector<const TrackFolder*> packs_in(const TrackLibrary& library) {
    std::vector<const TrackFolder*> packs;
    for (const bool shipped : {true, false}) {
        for (const TrackFolder& folder : library.folders()) {
            if (folder.is_pack && folder.shipped == shipped) {
                packs.push_back(&folder);
            }
        }
    }
    return packs;
}

const TrackFolder* pack_named(std::string_view name, const TrackLibrary& library) {
    const std::string wanted = to_lower(printable(name));
    const auto found = std::ranges::find_if(library.folders(), [&](const TrackFolder& folder) {
        return folder.is_pack && (pack_id(folder).name == wanted ||
                                  to_lower(shown(folder.path.filename())) == wanted);
    });
    return found != library.folders().end() ? &*found : nullptr;
}

const TrackFolder* find_pack(const Path& folder, const TrackLibrary& library) {
    const TrackFolder* namesake = nullptr;
    for (const TrackFolder* pack : packs_in(library)) {
        if (pack->path == folder) {
            return pack;
        }
        if (namesake == nullptr && pack->path.filename() == folder.filename()) {
            namesake = pack;
        }
    }
    return namesake;
}

} // namespace rally86
