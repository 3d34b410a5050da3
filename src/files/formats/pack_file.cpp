#include "files/formats/pack_file.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/formats/track_file.hpp"
#include "files/formats/typed_number.hpp"
#include "files/formats/unknown_keys.hpp"
#include "race/setup/race_setup.hpp"
#include "race/setup/speed.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr int most_rivals = count_of(all_cars) - 1;

/// Reads a text, and moves its translations out of `unknown`.
TranslatedText read_translated(const Json& object, const Fields& fields, std::string_view key,
                               UnknownKeys& unknown) {
    return {std::string{trim(fields.text(key))}, take_translations(object, key, unknown)};
}

std::optional<int> number_if_stated(const Fields& fields, std::string_view key, Range range) {
    return fields.find(key) != nullptr ? std::optional{fields.number(key, range, range.least)}
                                       : std::nullopt;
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

/// A single rival may be written without a list.
std::vector<int> read_rivals(const Fields& fields) {
    const Json* stated = fields.find("rivals");
    if (stated == nullptr) {
        return {};
    }
    const Json list = stated->is_array() ? *stated : Json::array({*stated});
    std::vector<int> rivals;
    for (const Json& entry : list) {
        const auto number = whole_number(entry, rival_numbers);
        if (!number || count_of(list) > most_rivals) {
            fields.reject("rivals", Message{"wanted.rivals"});
            return {};
        }
        rivals.push_back(*number);
    }
    return rivals;
}

/// A track's name alone stands for a race with nothing else stated.
RaceDraft read_race(const Json& entry, Problems& problems) {
    const Json object = entry.is_object() ? entry : Json{{"track", entry}};
    const Fields fields{object, problems};
    UnknownKeys unknown = keys_other_than(pack_race_keys, object);
    RaceDraft race{.track = std::string{trim(fields.text("track"))}};
    if (race.track.empty() && problems.empty()) {
        fields.reject("track", Message{"wanted.pack_track"});
    }
    race.mode = fields.keyword("mode", race.mode);
    race.goal = number_if_stated(fields, "goal", goals);
    race.laps = number_if_stated(fields, "laps", goals);
    race.flags = number_if_stated(fields, "flags", goals);
    if (fields.find("rules") != nullptr) {
        race.rules = fields.keyword("rules", Rules::modern);
    }
    race.speed = number_if_stated(fields, "speed", speeds);
    race.rivals = read_rivals(fields);
    race.note = read_translated(object, fields, "note", unknown);
    race.coach = fields.flag("coach", false);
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
        warn_of(unknown, pack_keys, pack.problems);
        read_races(fields, pack);
    }
    return pack;
}

} // namespace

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
