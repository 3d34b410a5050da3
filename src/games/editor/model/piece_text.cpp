#include "games/editor/model/piece_text.hpp"

#include "core/text.hpp"
#include "files/import/pasted_text.hpp"
#include "games/editor/model/drawing.hpp"

namespace rally86 {

namespace {

/// The lines without the empty ones round them. A line of spaces is a row of road, and stays.
std::vector<std::string_view> pasted_lines(std::string_view text) {
    std::vector<std::string_view> lines = split_lines(text);
    const auto is_row = [](std::string_view line) { return !line.empty(); };
    lines.erase(std::ranges::find_if(lines.rbegin(), lines.rend(), is_row).base(), lines.end());
    lines.erase(lines.begin(), std::ranges::find_if(lines, is_row));
    return lines;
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

Clipping clipping_from_text(std::string_view text) {
    const auto refuse = [](const Message& reason) {
        return Failure{"editor.paste.refused", reason};
    };
    if (text.size() > track_file_limit) {
        throw Failure{"editor.paste.no_map"};
    }
    const std::string block = unfenced(without_mark(text));
    const TrackReading reading = contains(block, '"')
                                     ? parse_pasted_track(block)
                                     : TrackReading{draft_from_rows(pasted_lines(block)), {}};
    const bool is_track = has_map_key(block);
    if (const Problem* error = first_error(reading.problems); error != nullptr && is_track) {
        throw refuse(error->in_full());
    }
    const TrackDraft draft = reading.draft.value_or(TrackDraft{});
    const Size size = draft.size();
    if (size.width == 0) {
        throw Failure{"editor.paste.no_map"};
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
    return {copy_of(draft, area_of(draft)), is_track ? reading.draft : std::nullopt};
}

} // namespace rally86
