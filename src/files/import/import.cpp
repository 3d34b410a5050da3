#include "files/import/import.hpp"

#include "core/text.hpp"
#include "files/formats/picture_header.hpp"
#include "files/import/pasted_text.hpp"
#include "files/import/tape.hpp"
#include "files/import/words.hpp"
#include "track/checks/further_checks.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

std::optional<char32_t> meaning_on_tape(char32_t character) {
    return contains(std::u32string_view{U" X+*:$Ж"}, character) ? std::optional{character}
                                                                : std::nullopt;
}

TrackReading import_bytes(std::string_view bytes, bool is_tape, const PictureDecoder& decode) {
    if (!is_tape && picture_format_of(bytes)) {
        return import_picture_file(bytes, decode);
    }
    if (!is_tape && bytes.starts_with("PK\3\4")) {
        return failed_reading(Message{"problem.is_an_archive"});
    }
    if (bytes.size() > track_file_limit) {
        return failed_reading(Message{"problem.file_too_large", track_file_limit / mebibyte});
    }
    return is_tape ? import_tape(bytes) : import_text(bytes);
}

/// True for a track file or for rows of one, and false for a drawing, whose words may be in quotes.
bool is_json_text(std::string_view text) {
    const auto could_be_json = [](std::string_view line) {
        return contains(line, '"') || line.find_first_not_of(" \t[]},") == std::string_view::npos;
    };
    return trim(text).starts_with('{') || has_map_key(text) ||
           (contains(text, '"') && std::ranges::all_of(split_lines(text), could_be_json));
}

/// Gives a map that states no direction the one that its one-way cells force.
void settle_direction(TrackReading& reading) {
    if (!reading.draft || reading.states_direction) {
        return;
    }
    const SharedTrack track = admit_track(*reading.draft, LapRule::full_circuit).track;
    if (track && track->circuit && overruled_direction(*track)) {
        reading.draft->direction = cycle(reading.draft->direction, 1);
    }
}

} // namespace

TrackReading import_text(std::string_view text) {
    text = without_mark(text);
    if (!is_utf8(text) || contains(text, '\0')) {
        return failed_reading(Message{"problem.drawing_not_utf8"});
    }
    const std::string block = unfenced(text);
    const bool is_json = is_json_text(block);
    TrackReading reading = is_json ? parse_pasted_track(block) : import_drawing(block);
    if (is_json &&
        (reading.draft ? parse_track(text).draft.has_value() : trim(text).starts_with('{'))) {
        return failed_reading(Message{"problem.already_json"});
    }
    settle_direction(reading);
    return reading;
}

TrackReading import_tape(std::string_view bytes) {
    Problems problems;
    auto rows = read_tape_screen(bytes, problems);
    if (!rows) {
        return {std::nullopt, problems};
    }
    TrackDraft draft = separate_labels({std::move(*rows), meaning_on_tape});
    const auto supply = [&](char32_t mark, std::initializer_list<Point> places_of_1988) {
        const bool missing = std::ranges::none_of(
            draft.rows, [mark](const std::u32string& row) { return contains(row, mark); });
        for (const Point place : places_of_1988) {
            char32_t& cell = item(item(draft.rows, place.y), place.x);
            cell = missing ? mark : cell;
        }
    };
    supply(sign_of(CarId::first), {{1, 5}});
    supply(sign_of(CarId::second), {{1, 6}});
    supply(sign::finish, {{8, 21}, {8, 22}});
    return {std::move(draft), std::move(problems)};
}

TrackReading import_file(const Path& path, const PictureDecoder& decode_picture) {
    try {
        const std::string bytes = read_file(path, picture_file_limit);
        return with_file_name(import_bytes(bytes, is_tape_name(path), decode_picture), path);
    } catch (const Failure& failure) {
        return failed_reading(failure.message());
    }
}

bool is_tape_name(const Path& path) {
    return contains(names(".rk", ".rkr", ".gam"), extension_of(path));
}

FileKind kind_of_file(const Path& path) {
    const std::string extension = extension_of(path);
    std::string bytes;
    try {
        bytes = read_file(path, picture_file_limit);
        const Json document = parse_json(bytes);
        return document.contains("pads") && !document.contains("map") ? FileKind::replay
                                                                      : FileKind::track;
    } catch (const Failure&) {
        const bool named_for_import =
            is_tape_name(path) || contains(names(".png", ".jpg", ".jpeg", ".txt"), extension);
        const bool begins_as_json = trim(without_mark(bytes)).starts_with('{');
        const bool to_import =
            bytes.empty() ? named_for_import
                          : is_tape_name(path) || (extension != ".json" && !begins_as_json);
        return to_import ? FileKind::to_import : FileKind::track;
    }
}

} // namespace rally86
