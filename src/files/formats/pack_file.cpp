#include "files/formats/pack_file.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/formats/house_json.hpp"
#include "files/formats/track_file.hpp"
#include "files/formats/typed_number.hpp"
#include "files/formats/unknown_keys.hpp"
#include "race/setup/race_setup.hpp"
#include "race/setup/speed.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// Reads a text, and moves its translations out of `unknown`.
TranslatedText read_translated(const Json& object, const Fields& fields, std::string_view key,
                               UnknownKeys& unknown) {
    return {std::string{trim(fields.text(key))}, take_translations(object, key, unknown)};
}

std::optional<int> number_if_stated(const Fields& fields, std::string_view key, Range range) {
    const int number = fields.number(key, range, range.least - 1);
    return range.contains(number) ? std::optional{number} : std::nullopt;
}

template <typename Enum>
std::optional<Enum> keyword_if_stated(const Fields& fields, std::string_view key) {
    const std::size_t known_problems = fields.problems().size();
    const Enum value = fields.keyword(key, Enum{});
    const bool is_good = fields.find(key) != nullptr && fields.problems().size() == known_problems;
    return is_good ? std::optional{value} : std::nullopt;
}

/// Calls `read` with fields in which a bad value is only a warning. That is for the keys that were
/// once unknown, since a pack that had one then must still open.
auto read_leniently(const Fields& fields, const auto& read) {
    Problems found;
    auto value = read(Fields{fields.json(), found});
    for (const Problem& problem : found) {
        fields.problems().push_back(problem.severity == Severity::error
                                        ? warning(Message{"problem.ignored_value", problem.message})
                                        : problem);
    }
    return value;
}

std::string read_version(const Fields& fields, std::string_view text) {
    const std::string version =
        read_leniently(fields, [](const Fields& lenient) { return lenient.text("version"); });
    return fraction_as_typed(text, "version").value_or(std::string{trim(version)});
}

/// An object under "house" can only be meant as house rules, so a bad value in it is an error.
std::optional<HouseRules> read_pack_house(const Fields& fields) {
    if (const Json* stated = fields.find("house"); stated == nullptr || !stated->is_object()) {
        return read_leniently(fields, read_house);
    }
    warn_of(keys_other_than(house_keys, fields.inner("house").json()), house_keys,
            fields.problems());
    return read_house(fields);
}

/// All but the house rules.
RaceKeys read_race_keys(const Fields& fields) {
    return {.mode = keyword_if_stated<RaceMode>(fields, "mode"),
            .laps = number_if_stated(fields, "laps", goals),
            .flags = number_if_stated(fields, "flags", goals),
            .rules = keyword_if_stated<Rules>(fields, "rules"),
            .speed = number_if_stated(fields, "speed", speeds),
            .rivals = read_rivals(fields)};
}

/// A track's name alone stands for a race with nothing else stated.
RaceDraft read_race(const Json& entry, Problems& problems) {
    const Json object = entry.is_object() ? entry : Json{{"track", entry}};
    const Fields fields{object, problems};
    UnknownKeys unknown = keys_other_than(pack_race_keys, object);
    const std::string track{trim(fields.text("track"))};
    if (track.empty() && problems.empty()) {
        fields.reject("track", Message{"wanted.pack_track"});
    }
    RaceDraft race{read_race_keys(fields), track, number_if_stated(fields, "goal", goals),
                   read_translated(object, fields, "note", unknown), fields.flag("coach", false)};
    race.house = read_pack_house(fields);
    warn_of(unknown, pack_race_keys, problems);
    return race;
}

void read_races(const Fields& fields, PackDraft& pack) {
    const Json* list = fields.find("races");
    if (list == nullptr) {
        return;
    }
    if (!list->is_array() || !Range{1, most_pack_races}.contains(count_of(*list))) {
        fields.reject("races", Message{"wanted.races", most_pack_races});
        return;
    }
    for (const Json& entry : *list) {
        Problems found;
        pack.races.push_back(read_race(entry, found));
        for (Problem& problem : found) {
            problem.race = count_of(pack.races);
            pack.problems.push_back(std::move(problem));
        }
    }
}

PackDraft read_pack(std::string_view text) {
    const Json document = parse_object(text);
    PackDraft pack;
    const Fields fields{document, pack.problems};
    if (fields.check_format(pack_format)) {
        UnknownKeys unknown = keys_other_than(pack_keys, document);
        pack.name = read_translated(document, fields, "name", unknown);
        pack.author = trim(fields.text("author"));
        pack.version = read_version(fields, text);
        pack.description = read_translated(document, fields, "description", unknown);
        pack.defaults = read_leniently(fields, read_race_keys);
        pack.defaults.house = read_pack_house(fields);
        check_against_rules(pack.defaults, pack.problems);
        warn_of(unknown, pack_keys, pack.problems);
        read_races(fields, pack);
    }
    return pack;
}

} // namespace

void check_against_rules(const RaceKeys& keys, Problems& problems) {
    const Ruleset& ruleset = ruleset_of(keys.rules.value_or(Rules::modern));
    if (keys.house && keys.house->any() && !ruleset.house_rules) {
        problems.push_back({Message{"problem.classic_house"}});
    }
    if (keys.rivals && count_of(*keys.rivals) >= ruleset.most_cars) {
        problems.push_back(warning(Message{"problem.one_classic_rival"}));
    }
}

bool is_pack_file(const Path& path) {
    if (to_lower(to_utf8(path.filename())) != "pack.json") {
        return false;
    }
    std::string text;
    try {
        text = read_file(path, track_file_limit);
        return !parse_json(text).contains("map");
    } catch (const Failure&) {
        return text.find(R"("map")") == std::string::npos;
    }
}

PackDraft parse_pack(std::string_view text) {
    try {
        return read_pack(text);
    } catch (const Failure& failure) {
        return {.problems = {{failure.message()}}};
    }
}

PackDraft load_pack_draft(const Path& path) {
    try {
        return parse_pack(read_file(path, track_file_limit));
    } catch (const Failure& failure) {
        return {.problems = {{failure.message()}}};
    }
}

} // namespace rally86
