#include "files/track_file.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "track/checks.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr int most_reported_keys = 10;
constexpr auto label_keys = names("x", "y", "text");

/// "Did you mean" with the known key that a slip of the hand would explain, or else no words.
Message guess_for(std::string_view key, std::span<const std::string_view> known) {
    const auto slips = [typed = to_lower(key)](std::string_view word) {
        return edit_distance(typed, word);
    };
    const std::string_view nearest = std::ranges::min(known, {}, slips);
    const int most_slips = (count_of(nearest) + 2) / 4;
    return slips(nearest) <= most_slips ? Message{"guess.key", nearest} : Message::literal("");
}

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

/// Collects the keys that are not among `known`, with a warning for each.
UnknownKeys unknown_keys(const Json& object, std::span<const std::string_view> known,
                         Problems& problems) {
    UnknownKeys unknown;
    for (const auto& entry : object.items()) {
        if (contains(known, entry.key())) {
            continue;
        }
        unknown[entry.key()] = entry.value().dump();
        if (count_of(problems) < most_reported_keys) {
            const std::string key = shorten(entry.key(), 30);
            problems.push_back(warning(Message{"problem.unknown_key", key, guess_for(key, known)}));
        }
    }
    return unknown;
}

bool is_list_of(const Json* value, Json::value_t type) {
    return value != nullptr && value->is_array() &&
           std::ranges::all_of(*value, [type](const Json& entry) { return entry.type() == type; });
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
        labels.push_back({{label.number("x", {0, screen_size.width - 1}, 0),
                           label.number("y", {0, screen_size.height - 1}, 0)},
                          label.text("text"),
                          unknown_keys(entry, label_keys, problems)});
        if (first_error(problems) == nullptr) {
            problems.insert(problems.end(), found.begin(), found.end());
        }
    }
    return labels;
}

std::string label_text(const Label& label) {
    std::string text = fmt::format(R"({{"x": {}, "y": {}, "text": {})", label.at.x, label.at.y,
                                   in_quotes(label.text));
    for (const auto& [key, value] : label.unknown_keys) {
        text += fmt::format(", {}: {}", in_quotes(key), value);
    }
    return text + '}';
}

std::string list_text(const auto& entries, auto entry_text, std::string_view indent) {
    std::string text;
    for (const auto& entry : entries) {
        text += fmt::format("{}\n{}    {}", text.empty() ? "" : ",", indent, entry_text(entry));
    }
    return fmt::format("[{}\n{}  ]", text, indent);
}

} // namespace

TrackReading read_track(const Json& document) {
    Problems problems;
    const Fields fields{document, problems};
    if (!document.is_object()) {
        return {std::nullopt, {{Message{"problem.not_an_object"}}}};
    }
    if (document.contains("pads") && !document.contains("map")) {
        return {std::nullopt, {{Message{"problem.is_a_replay"}}}};
    }
    if (!fields.check_format(track_format)) {
        return {std::nullopt, problems};
    }

    TrackDraft draft;
    draft.unknown_keys = unknown_keys(document, track_keys, problems);
    if (const Json* schema = fields.find("$schema")) {
        draft.unknown_keys["$schema"] = schema->dump();
    }
    draft.name = trim(fields.text("name"));
    draft.russian_name = trim(fields.text("name_ru"));
    draft.author = trim(fields.text("author"));
    draft.game = fields.keyword("game", draft.game);
    draft.direction = fields.keyword("direction", draft.direction);
    draft.laps = fields.number("laps", goals, draft.laps);
    draft.flags = fields.number("flags", goals, draft.flags);
    draft.obstacles = fields.number("obstacles", obstacle_counts, draft.obstacles);
    draft.obstacles_per_flag =
        fields.number("obstacles_per_flag", obstacles_per_flag_counts, draft.obstacles_per_flag);
    draft.labels = read_labels(fields, problems);

    const Json* map = fields.find("map");
    if (!is_list_of(map, Json::value_t::string)) {
        fields.reject("map", Message{"wanted.map"});
        return {std::nullopt, problems};
    }
    for (const Json& row : *map) {
        draft.rows.push_back(decode(row.get_ref<const std::string&>()));
    }
    drop_blanks_off_screen(draft.rows);
    return {std::move(draft), std::move(problems)};
}

TrackReading parse_track(std::string_view text) {
    try {
        TrackReading reading = read_track(parse_json(text));
        if (reading.draft) {
            reading.draft->comments = comments_in(text);
        }
        return reading;
    } catch (const Failure& failure) {
        return {std::nullopt, {{failure.message()}}};
    }
}

TrackReading load_track(const Path& path) {
    try {
        TrackReading reading = parse_track(read_file(path, track_file_limit));
        if (reading.draft && reading.draft->name.empty()) {
            reading.draft->name = shown(path.stem());
        }
        return reading;
    } catch (const Failure& failure) {
        return {std::nullopt, {{failure.message()}}};
    }
}

CheckedTrack check_reading(const TrackReading& reading) {
    if (!reading.draft || first_error(reading.problems) != nullptr) {
        return {nullptr, reading.problems};
    }
    CheckedTrack checked = check_track(*reading.draft);
    checked.problems.insert(checked.problems.begin(), reading.problems.begin(),
                            reading.problems.end());
    return checked;
}

std::string track_text(const TrackDraft& draft, std::string_view indent) {
    const TrackDraft usual;
    const bool circuit = draft.game == Game::track;
    std::string text = "{\n";
    const auto add = [&](bool wanted, std::string_view key, const auto& value) {
        text += wanted ? fmt::format("{}  {}: {},\n", indent, in_quotes(key), value) : "";
    };
    for (const std::string& comment : draft.comments) {
        text += fmt::format("{}  {}\n", indent, comment);
    }
    add(true, "format", track_format);
    add(!draft.name.empty(), "name", in_quotes(draft.name));
    add(!draft.russian_name.empty(), "name_ru", in_quotes(draft.russian_name));
    add(!draft.author.empty(), "author", in_quotes(draft.author));
    add(true, "game", in_quotes(name_of(draft.game)));
    add(circuit || draft.laps != usual.laps, "laps", draft.laps);
    add(circuit || draft.direction != usual.direction, "direction",
        in_quotes(name_of(draft.direction)));
    add(!circuit || draft.flags != usual.flags, "flags", draft.flags);
    add(!circuit || draft.obstacles != usual.obstacles, "obstacles", draft.obstacles);
    add(!circuit || draft.obstacles_per_flag != usual.obstacles_per_flag, "obstacles_per_flag",
        draft.obstacles_per_flag);
    for (const auto& [key, value] : draft.unknown_keys) {
        add(true, key, value);
    }
    add(!draft.labels.empty(), "labels", list_text(draft.labels, label_text, indent));
    const auto row_text = [](const std::u32string& row) { return in_quotes(encode(row)); };
    return text +
           fmt::format("{0}  \"map\": {1}\n{0}}}", indent, list_text(draft.rows, row_text, indent));
}

} // namespace rally86
