#include "files/formats/track_file.hpp"

#include "core/rgba.hpp"
#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/formats/author_run.hpp"
#include "files/formats/picture_header.hpp"
#include "files/formats/unknown_keys.hpp"
#include "track/checks/checks.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr auto label_keys = names("x", "y", "text");

/// Drops the blanks that lie past the screen's edges. They cannot be seen in a text editor.
void drop_blanks_off_screen(std::vector<std::u32string>& rows) {
    constexpr std::u32string_view blanks = U" \u00A0";
    for (std::u32string& row : rows) {
        if (count_of(row) > screen_size.width) {
            row.resize(std::max<std::size_t>(row.find_last_not_of(blanks) + 1, screen_size.width));
        }
    }
    while (count_of(rows) > screen_size.height &&
           rows.back().find_first_not_of(blanks) == std::u32string::npos) {
        rows.pop_back();
    }
}

bool is_list_of(const Json* value, Json::value_t type) {
    return value != nullptr && value->is_array() &&
           std::ranges::all_of(*value, [type](const Json& entry) { return entry.type() == type; });
}

std::vector<std::u32string> rows_of(const Json& list) {
    std::vector<std::u32string> rows;
    for (const Json& row : list) {
        rows.push_back(decode(row.get_ref<const std::string&>()));
    }
    drop_blanks_off_screen(rows);
    return rows;
}

std::vector<Label> read_labels(const Fields& fields, Problems& problems) {
    const Json* list = fields.find("labels");
    std::vector<Label> labels;
    if (!is_list_of(list, Json::value_t::object)) {
        if (list != nullptr) {
            fields.reject("labels", Message{"wanted.labels"});
        }
        return labels;
    }
    for (const Json& entry : *list) {
        Problems found;
        const Fields label{entry, found};
        if (!std::ranges::all_of(
                label_keys, [&](std::string_view key) { return label.find(key) != nullptr; })) {
            fields.reject("labels", Message{"wanted.labels"});
            break;
        }
        Label& read =
            labels.emplace_back(Label{.at = {label.number("x", {0, screen_size.width - 1}, 0),
                                             label.number("y", {0, screen_size.height - 1}, 0)},
                                      .text = label.text("text"),
                                      .unknown_keys = keys_other_than(label_keys, entry)});
        read.translations = take_translations(entry, "text", read.unknown_keys);
        warn_of(read.unknown_keys, label_keys, problems);
        if (first_error(problems) == nullptr) {
            problems.insert(problems.end(), found.begin(), found.end());
        }
    }
    return labels;
}

void check_colours(const Looks& looks, Problems& problems) {
    static constexpr auto tints = names_of<Tint>;
    for (const auto& [tint, colour] : looks.colours) {
        const std::string name = shorten(tint, 30);
        if (count_of(problems) >= most_reported_keys) {
            return;
        }
        if (!from_name<Tint>(to_lower(tint))) {
            problems.push_back(
                warning(Message{"problem.unknown_tint", name, guess_for(name, tints)}));
        } else if (!rgba_from_hex(colour)) {
            problems.push_back(
                warning(Message{"problem.bad_value", name, in_quotes(shorten(colour, 30)),
                                Message{"wanted.colour"}}));
        }
    }
    for (const Tint tint : {Tint::road, Tint::floor}) {
        if (luminance(looks.colour_of(tint).value_or(Rgba{})) > lightest_road) {
            problems.push_back(warning(Message{"problem.light_road", name_of(tint)}));
        }
    }
}

/// Reads the keys that the first release did not know. A file of its time may use their names for
/// anything, so a bad value is only a warning, and is kept like an unknown key.
void read_later_keys(const Json& document, TrackDraft& draft, Problems& problems) {
    Problems faults;
    const Fields fields{document, faults};
    const auto read = [&](const std::string& key, const auto& read_value) {
        if (const Json* value = fields.find(key)) {
            read_value(*value);
            for (const Problem& fault : std::exchange(faults, {})) {
                problems.push_back(warning(fault.message));
                draft.unknown_keys[key] = value->dump();
            }
        }
    };
    read("description",
         [&](const Json& /*value*/) { draft.description = trim(fields.text("description")); });
    read("scenery", [&](const Json& /*value*/) {
        const Scenery scenery = fields.keyword("scenery", Scenery::plain);
        draft.looks.scenery = faults.empty() ? std::optional{scenery} : std::nullopt;
    });
    read("decor", [&](const Json& value) {
        if (is_list_of(&value, Json::value_t::string)) {
            draft.looks.decor = rows_of(value);
        } else {
            fields.reject("decor", Message{"wanted.decor"});
        }
    });
    read("colours", [&](const Json& value) {
        if (value.is_object() && std::ranges::all_of(value, &Json::is_string)) {
            value.get_to(draft.looks.colours);
        } else {
            fields.reject("colours", Message{"wanted.colours"});
        }
    });
    read("run", [&](const Json& value) {
        if (value.contains("pads") && value.at("pads").is_array()) {
            draft.author_run = value.dump();
        } else {
            fields.reject("run", Message{"wanted.run"});
        }
    });
    check_colours(draft.looks, problems);
}

} // namespace

TrackReading with_file_name(TrackReading reading, const Path& path) {
    if (reading.draft && reading.draft->name.empty()) {
        reading.draft->name = shown(path.stem());
    }
    return reading;
}

TrackReading read_track(const Json& document) {
    Problems problems;
    const Fields fields{document, problems};
    if (!document.is_object()) {
        return failed_reading(Message{"problem.not_an_object"});
    }
    if (document.contains("pads") && !document.contains("map")) {
        return failed_reading(Message{"problem.is_a_replay"});
    }
    if (document.contains("races") && !document.contains("map")) {
        return failed_reading(Message{"problem.is_a_pack"});
    }
    if (!fields.check_format(track_format)) {
        return {std::nullopt, problems};
    }

    TrackDraft draft;
    draft.unknown_keys = keys_other_than(track_keys, document);
    draft.name_translations = take_translations(document, "name", draft.unknown_keys);
    draft.description_translations = take_translations(document, "description", draft.unknown_keys);
    warn_of(draft.unknown_keys, track_keys, problems);
    if (const Json* schema = fields.find("$schema")) {
        draft.unknown_keys["$schema"] = schema->dump();
    }
    draft.name = trim(fields.text("name"));
    // Unlike the other translations, "name_ru" has always been allowed to be a number.
    if (const std::string russian{trim(fields.text("name_ru"))}; !russian.empty()) {
        draft.name_translations["ru"] = russian;
    }
    draft.author = trim(fields.text("author"));
    draft.game = fields.keyword("game", draft.game);
    draft.direction = fields.keyword("direction", draft.direction);
    draft.laps = fields.number("laps", goals, draft.laps);
    draft.flags = fields.number("flags", goals, draft.flags);
    draft.obstacles = fields.number("obstacles", obstacle_counts, draft.obstacles);
    draft.obstacles_per_flag =
        fields.number("obstacles_per_flag", obstacles_per_flag_counts, draft.obstacles_per_flag);
    draft.labels = read_labels(fields, problems);
    read_later_keys(document, draft, problems);

    const Json* map = fields.find("map");
    if (!is_list_of(map, Json::value_t::string)) {
        fields.reject("map", Message{"wanted.map"});
        return {std::nullopt, problems};
    }
    draft.rows = rows_of(*map);
    return {std::move(draft), std::move(problems), fields.find("direction") != nullptr};
}

TrackReading parse_track(std::string_view text) {
    if (picture_format_of(text)) {
        return failed_reading(Message{"problem.import_first"});
    }
    try {
        TrackReading reading = read_track(parse_json(text));
        if (reading.draft) {
            reading.draft->comments = comments_in(text);
        }
        return reading;
    } catch (const Failure& failure) {
        return failed_reading(failure.message());
    }
}

TrackReading load_track(const Path& path) {
    try {
        return with_file_name(parse_track(read_file(path, track_file_limit)), path);
    } catch (const Failure& failure) {
        return failed_reading(failure.message());
    }
}

CheckedTrack check_reading(const TrackReading& reading) {
    if (!reading.draft || first_error(reading.problems) != nullptr) {
        return {nullptr, reading.problems};
    }
    CheckedTrack checked = check_track(*reading.draft);
    std::erase_if(checked.problems, [&](const Problem& problem) {
        return !reading.states_direction && problem.code() == "direction_overruled";
    });
    checked.problems.insert(checked.problems.begin(), reading.problems.begin(),
                            reading.problems.end());
    if (const auto fault = checked.track ? fault_of_author_run(checked.track) : std::nullopt) {
        checked.problems.push_back(*fault);
    }
    return checked;
}

} // namespace rally86
