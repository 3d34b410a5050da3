#include "files/import/pasted_text.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr std::string_view code_fence = "```";

/// A part of a text, after as many line breaks as came before it, so that line numbers still hold.
std::string on_its_own_lines(std::string_view text, std::size_t begin, std::size_t end) {
    const std::size_t lines_before = split_lines(text.substr(0, begin + 1)).size() - 1;
    return std::string(lines_before, '\n') + std::string{text.substr(begin, end - begin)};
}

/// The place of the first fence that begins a line, or `npos`.
std::size_t first_fence(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        if (const std::string_view words = trim(line); words.starts_with(code_fence)) {
            return static_cast<std::size_t>(words.data() - text.data());
        }
    }
    return std::string_view::npos;
}

/// The length of a name such as "json" after a fence. A row of a map may stand there instead.
std::size_t language_name_length(std::string_view rest) {
    const std::string_view name = rest.substr(0, rest.find_first_of("{\r\n"));
    const auto is_cell = [](char32_t written) { return map_sign(written).has_value(); };
    const bool is_word =
        to_lower(trim(name)).find_first_not_of("abcdefghijklmnopqrstuvwxyz5") == std::string::npos;
    return trim(name).empty() || (is_word && !std::ranges::all_of(decode(name), is_cell))
               ? name.size()
               : 0;
}

std::string with_plain_spaces(std::string_view text) {
    std::u32string letters = decode(text);
    std::ranges::replace_if(letters, is_odd_space, U' ');
    return encode(letters);
}

/// From the first opening brace to the last closing one.
std::string object_in(std::string_view text) {
    const std::size_t begin = text.find('{');
    const std::size_t last = text.rfind('}');
    return begin < last && last != std::string_view::npos ? on_its_own_lines(text, begin, last + 1)
                                                          : std::string{text};
}

/// A row of a track file as a JSON string, or nothing for a line such as `"map": [`. A selection
/// that began or ended inside the quotes has lost one of them.
std::string quoted_row(std::string_view line) {
    line.remove_prefix(line.find('[') + 1); // All of it stays if there is no bracket.
    const std::size_t first = line.find('"');
    const std::size_t last = line.rfind('"');
    if (first == std::string_view::npos) {
        return {};
    }
    if (first != last) {
        return std::string{line.substr(first, last - first + 1)};
    }
    const bool closes = line.find_first_not_of(" \t,]", last + 1) == std::string_view::npos;
    return fmt::format("\"{}\"", closes ? line.substr(0, last) : line.substr(last + 1));
}

std::string map_of_quoted_rows(std::string_view text) {
    std::string rows;
    for (const std::string_view line : split_lines(text)) {
        if (const std::string row = quoted_row(line); !row.empty()) {
            rows += (rows.empty() ? "" : ",") + row;
        }
    }
    return rows.empty() ? "" : fmt::format(R"({{"map": [{}]}})", rows);
}

} // namespace

std::string unfenced(std::string_view text) {
    const std::size_t fence = first_fence(text);
    if (fence == std::string_view::npos) {
        return std::string{text};
    }
    std::size_t begin = std::min(text.find_first_not_of('`', fence), text.size());
    begin += language_name_length(text.substr(begin));
    if (trim(text.substr(begin)).empty()) { // The selection began inside the block.
        return std::string{text.substr(0, fence)};
    }
    return on_its_own_lines(text, begin, std::min(text.find(code_fence, begin), text.size()));
}

bool has_map_key(std::string_view text) {
    return text.find(R"("map")") != std::string_view::npos;
}

TrackReading parse_pasted_track(std::string_view text) {
    const std::string plain = with_plain_spaces(text);
    const std::string keys = plain.substr(0, plain.find_last_not_of(" \t\r\n,") + 1);
    // The strings of a whole file with an error in it are not all rows.
    const bool is_whole_file = has_map_key(plain) && contains(plain, '{') && contains(plain, '}');
    const std::string rows = is_whole_file ? "" : map_of_quoted_rows(plain);
    for (const std::string& attempt :
         {std::string{text}, plain, '{' + keys + '}', object_in(plain), rows}) {
        if (TrackReading reading = parse_track(attempt); reading.draft) {
            return reading;
        }
    }
    return parse_track(object_in(plain));
}

} // namespace rally86
