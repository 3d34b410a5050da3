#include "games/editor/piece_text.hpp"

#include "core/text.hpp"
#include "files/track_file.hpp"
#include "games/editor/drawing.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// The lines without the empty ones round them, and without the fence of a block of code in a chat.
/// A line of spaces is a row of road, and stays.
std::vector<std::string_view> pasted_lines(std::string_view text) {
    std::vector<std::string_view> lines = split_lines(text);
    const auto is_row = [](std::string_view line) {
        return !line.empty() && !trim(line).starts_with("```");
    };
    lines.erase(std::ranges::find_if(lines.rbegin(), lines.rend(), is_row).base(), lines.end());
    lines.erase(lines.begin(), std::ranges::find_if(lines, is_row));
    return lines;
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

/// A track file, some of its keys with "map" among them, or some rows of its map.
TrackDraft draft_from_json(const std::vector<std::string_view>& lines) {
    std::string text;
    std::string rows;
    for (const std::string_view line : lines) {
        text += fmt::format("{}\n", line);
        if (const std::string row = quoted_row(line); !row.empty()) {
            rows += (rows.empty() ? "" : ",") + row;
        }
    }
    const std::string keys = text.substr(0, text.find_last_not_of(" \t\n,") + 1);
    for (const std::string& attempt :
         {text, '{' + keys + '}', fmt::format(R"({{"map": [{}]}})", rows)}) {
        if (auto draft = parse_track(attempt).draft) {
            return std::move(*draft);
        }
    }
    throw Failure{Message{"editor.paste.no_map"}};
}

/// Editors and chats drop the spaces at the end of a line, so a short row is filled up with road.
TrackDraft draft_from_rows(const std::vector<std::string_view>& lines) {
    TrackDraft draft;
    for (const std::string_view line : lines) {
        draft.rows.push_back(decode(line));
    }
    const auto width = static_cast<std::size_t>(draft.size().width);
    for (std::u32string& row : draft.rows) {
        row.resize(width, sign::road);
    }
    return draft;
}

} // namespace

std::string text_of(const Piece& piece) {
    std::string text;
    for (const Point cell : piece.cells.area()) {
        text += encode(piece.cells[cell]);
        text += cell.x + 1 == piece.size().width ? "\n" : "";
    }
    return text;
}

Piece piece_from_text(std::string_view text) {
    const auto refuse = [](const Message& reason) {
        return Failure{Message{"editor.paste.refused", reason}};
    };
    if (text.size() > track_file_limit) {
        throw Failure{Message{"editor.paste.no_map"}};
    }
    const std::vector<std::string_view> lines = pasted_lines(without_mark(text));
    const TrackDraft draft = contains(text, '"') ? draft_from_json(lines) : draft_from_rows(lines);
    const Size size = draft.size();
    if (size.width == 0) {
        throw Failure{Message{"editor.paste.no_map"}};
    }
    if (!fits_the_screen(draft)) {
        throw refuse(Message{"problem.map_too_large", size.width, size.height, screen_size.width,
                             screen_size.height});
    }
    for (const Point cell : area_of(draft)) {
        if (const char32_t written = written_at(draft, cell); !map_sign(written)) {
            const Message fault = written == U'\t'
                                      ? Message{"problem.tab"}
                                      : Message{"editor.paste.sign", describe(written)};
            throw refuse(Problem{fault, cell}.in_full());
        }
    }
    return copy_of(draft, area_of(draft));
}

} // namespace rally86
