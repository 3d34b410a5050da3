#include "files/import.hpp"

#include "core/text.hpp"
#include "files/import_words.hpp"
#include "files/tape.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

std::optional<char32_t> meaning_on_tape(char32_t character) {
    return contains(std::u32string_view{U" X+*:$Ж"}, character) ? std::optional{character}
                                                                : std::nullopt;
}

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

/// True for a JPEG, a GIF, a WebP, a TIFF or a BMP.
bool is_other_picture(std::string_view bytes) {
    const auto begins = [bytes](std::string_view mark) { return bytes.starts_with(mark); };
    return std::ranges::any_of(names("\xFF\xD8\xFF", "GIF8", "RIFF", "II*", "MM", "BM"), begins) &&
           contains(bytes, '\0');
}

/// Looks at the size in the header first, since a small file may unpack to gigabytes.
TrackReading import_png(std::string_view bytes, const PngDecoder& decode_png) {
    constexpr std::size_t header_name_at = 12;
    constexpr std::size_t width_at = 16;
    constexpr std::size_t height_at = 20;
    constexpr std::size_t field_size = 4;
    if (bytes.size() < height_at + field_size ||
        bytes.substr(header_name_at, field_size) != "IHDR") {
        return refusal(Message{"problem.damaged_picture"});
    }
    const auto number_at = [bytes](std::size_t place) {
        std::int64_t number = 0;
        for (const char byte : bytes.substr(place, field_size)) {
            number = number * 256 + static_cast<unsigned char>(byte);
        }
        return number;
    };
    const std::int64_t width = number_at(width_at);
    const std::int64_t height = number_at(height_at);
    if (width > largest_picture.width || height > largest_picture.height) {
        return refusal(Message{"problem.picture_too_large", width, height, largest_picture.width,
                               largest_picture.height});
    }
    const auto pixels = decode_png ? decode_png(bytes) : std::nullopt;
    return pixels ? import_picture(*pixels) : refusal(Message{"problem.damaged_picture"});
}

TrackReading import_bytes(std::string_view bytes, bool is_tape, const PngDecoder& decode_png) {
    if (is_png(bytes)) {
        return import_png(bytes, decode_png);
    }
    if (!is_tape && is_other_picture(bytes)) {
        return refusal(Message{"problem.not_png"});
    }
    if (bytes.size() > track_file_limit) {
        return refusal(Message{"problem.file_too_large", track_file_limit / mebibyte});
    }
    return is_tape ? import_tape(bytes) : import_drawing(bytes);
}

} // namespace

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

TrackReading import_file(const Path& path, const PngDecoder& decode_png) {
    try {
        TrackReading reading =
            import_bytes(read_file(path, picture_file_limit), is_tape_name(path), decode_png);
        if (reading.draft) {
            reading.draft->name = shown(path.stem());
        }
        return reading;
    } catch (const Failure& failure) {
        return refusal(failure.message());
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
            is_tape_name(path) || contains(names(".png", ".txt"), extension);
        const bool begins_as_json = trim(without_mark(bytes)).starts_with('{');
        const bool to_import =
            bytes.empty() ? named_for_import
                          : is_tape_name(path) || (extension != ".json" && !begins_as_json);
        return to_import ? FileKind::to_import : FileKind::track;
    }
}

} // namespace rally86
