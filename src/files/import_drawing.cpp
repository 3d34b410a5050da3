#include "core/text.hpp"
#include "files/import.hpp"
#include "files/import_outline.hpp"
#include "files/import_words.hpp"

namespace rally86 {

namespace {

bool is_stroke(char32_t character) {
    return contains(std::u32string_view{U"|-_=/\\"}, character) ||
           (character >= U'─' && character <= U'▟');
}

std::optional<char32_t> meaning_in_drawing(char32_t character) {
    if (is_stroke(character)) {
        return sign::wall;
    }
    return is_cell_in_drawings(character) ? map_sign(character) : std::nullopt;
}

/// A line with one character for each cell that it takes in a text editor.
std::u32string row_from_line(std::string_view line) {
    std::u32string row = decode(line);
    std::ranges::replace(row, U'\u00A0', U' ');
    // Spaces at the end of a line cannot be seen, and editors drop them at will.
    row.erase(row.find_last_not_of(U" \t") + 1);
    // The font has only one kind of arrowhead.
    std::ranges::replace(row, U'◄', U'◀');
    std::ranges::replace(row, U'►', U'▶');
    // A tab stays, to be reported.
    return contains(row, U'\t') ? row : decode(printable(encode(row)));
}

/// The lines from the first that has something drawn on it to the last.
std::vector<std::u32string> drawn_rows(std::string_view text) {
    constexpr char end_of_dos_file = '\x1A';
    std::vector<std::u32string> rows;
    for (const std::string_view line : split_lines(text.substr(0, text.find(end_of_dos_file)))) {
        rows.push_back(row_from_line(line));
    }
    const auto drawn = [](const std::u32string& row) { return !row.empty(); };
    rows.erase(std::ranges::find_if(rows.rbegin(), rows.rend(), drawn).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, drawn));
    return rows;
}

std::optional<Problem> fault_in_rows(const std::vector<std::u32string>& rows) {
    for (int y = 0; y < count_of(rows); ++y) {
        if (const auto tab = item(rows, y).find(U'\t'); tab != std::u32string::npos) {
            return Problem{Message{"problem.tab"}, Point{static_cast<int>(tab), y}};
        }
    }
    if (const Size size = TrackDraft{rows}.size();
        size.width > screen_size.width || size.height > screen_size.height) {
        return Problem{Message{"problem.map_too_large", size.width, size.height, screen_size.width,
                               screen_size.height}};
    }
    return std::nullopt;
}

/// The map with all that is not its road made solid, or nothing if it has no road.
std::optional<Grid<char32_t>> closed_map(const Sketch& sketch, const TrackDraft& draft) {
    Grid<char32_t> signs{draft.size(), sign::road};
    CellSet strokes;
    CellSet past_row_ends;
    for (const Point cell : signs.area()) {
        const std::u32string& row = item(draft.rows, cell.y);
        if (cell.x >= count_of(row)) {
            past_row_ends.insert(cell);
            continue;
        }
        signs[cell] = item(row, cell.x);
        if (signs[cell] == sign::wall && is_stroke(sketch.at(cell))) {
            strokes.insert(cell);
        }
    }
    if (!fill_outside(signs)) {
        return std::nullopt;
    }
    past_row_ends.for_each([&signs](Point cell) { signs[cell] = sign::wall; });
    // A drawing that has only map signs means each cell as it stands.
    if (!strokes.empty()) {
        fill_infields(signs);
        seal_slants(signs, strokes);
    }
    return signs;
}

} // namespace

TrackReading import_drawing(std::string_view text) {
    text = without_mark(text);
    if (!is_utf8(text) || contains(text, '\0')) {
        return refusal(Message{"problem.drawing_not_utf8"});
    }
    if (trim(text).starts_with('{')) {
        return refusal(Message{"problem.already_json"});
    }
    Sketch sketch{drawn_rows(text), meaning_in_drawing};
    if (const auto fault = fault_in_rows(sketch.rows)) {
        return {std::nullopt, {*fault}};
    }
    sketch.text = arrows_in(sketch) | signs_among_words(sketch);
    // A caption may start with a number, which is text only by now.
    sketch.text = sketch.text | captions_in(sketch);
    TrackDraft draft = separate_labels(sketch);

    const auto signs = closed_map(sketch, draft);
    const auto has = [&signs](char32_t mark) { return signs && contains(signs->values(), mark); };
    const bool has_finish = has(sign::finish);
    const bool has_start = has(sign_of(CarId::first));
    if (!signs || !(has_finish || has_start || has_walled_road(*signs))) {
        return refusal(Message{"problem.not_a_drawing"});
    }
    draft.rows = rows_from(*signs);
    if (has_start && !has_finish) {
        draft.game = Game::rally;
        return {std::move(draft), {warning(Message{"problem.taken_for_arena"})}};
    }
    draft.game = has_finish ? Game::track : likely_game(*signs);
    return {std::move(draft), {}};
}

} // namespace rally86
