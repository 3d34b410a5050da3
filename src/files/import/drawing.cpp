#include "core/text.hpp"
#include "files/import/import.hpp"
#include "files/import/outline.hpp"
#include "files/import/words.hpp"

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
    // The signs of later formats are too common in words and arrows to be taken for cells.
    const CellType* type = type_of(character);
    return type != nullptr && type->format == 1 ? map_sign(character) : std::nullopt;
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
    return error_if_too_large(TrackDraft{rows}.size());
}

/// Prose has a few signs of walls too, but far more letters.
bool is_mostly_walls(const Grid<char32_t>& signs, const std::vector<Label>& labels) {
    std::ptrdiff_t letters = 0;
    for (const Label& label : labels) {
        letters += width_of(label.text);
    }
    return std::ranges::count_if(signs.values(), is_solid) > 2 * letters;
}

/// The cells to the right of the rows that are shorter than the longest.
CellSet past_row_ends(const TrackDraft& draft) {
    const auto [width, height] = draft.size();
    return CellSet::where({0, 0, width, height},
                          [&](Point cell) { return cell.x >= count_of(item(draft.rows, cell.y)); });
}

/// As `signs_of`, but a short row is padded with road, like the blank paper that it lies on.
Grid<char32_t> padded_signs(const TrackDraft& draft) {
    Grid<char32_t> signs = signs_of(draft);
    past_row_ends(draft).for_each([&signs](Point cell) { signs[cell] = sign::road; });
    return signs;
}

/// The map with all that is not its road made solid, or nothing if it has no road.
std::optional<Grid<char32_t>> closed_map(const TextDrawing& drawing, const TrackDraft& draft) {
    Grid<char32_t> signs = padded_signs(draft);
    const CellSet strokes = CellSet::where(signs.area(), [&](Point cell) {
        return signs[cell] == sign::wall && is_stroke(drawing.at(cell));
    });
    // If the walls enclose nothing, the road is open to the edge, which is solid in any map.
    if (!fill_outside(signs) && !is_mostly_walls(signs, draft.labels)) {
        return std::nullopt;
    }
    fill_with_wall(signs, past_row_ends(draft));
    // A drawing that has only map signs means each cell as it stands.
    if (!strokes.empty()) {
        fill_infields(signs);
        seal_slants(signs, strokes);
    }
    return signs;
}

/// The lines with their trailing spaces kept as cells, if they are equally long and fit a map.
std::optional<std::vector<std::u32string>> exact_block(std::string_view text) {
    std::vector<std::u32string> rows;
    for (const std::string_view line : split_lines(text)) {
        if (!line.empty()) {
            rows.push_back(row_from_line(line));
            rows.back().resize(decode(line).size(), U' ');
        }
    }
    const bool is_ragged = std::ranges::any_of(
        rows, [&rows](const std::u32string& row) { return row.size() != rows.front().size(); });
    const auto ends_in_wall_and_spaces = [](const std::u32string& row) {
        const std::size_t last = row.find_last_not_of(U' ');
        return last < row.size() - 1 && map_sign(row[last]) == sign::wall;
    };
    const bool is_padded = std::ranges::all_of(rows, ends_in_wall_and_spaces);
    return is_ragged || is_padded || fault_in_rows(rows) ? std::nullopt : std::optional{rows};
}

/// The text as a map in which each character is the cell that it is in a track file, if it is one.
std::optional<TrackDraft> as_map_text(std::vector<std::u32string> rows) {
    TrackDraft draft{std::move(rows)};
    Grid<char32_t> signs = padded_signs(draft);
    const auto is_unknown = [](char32_t written) { return type_of(written) == nullptr; };
    if (std::ranges::any_of(signs.values(), is_unknown) ||
        std::ranges::none_of(signs.values(), is_start) || has_strokes_or_words_outside(signs)) {
        return std::nullopt;
    }
    fill_outside(signs);
    fill_with_wall(signs, past_row_ends(draft));
    draft.rows = rows_from(signs);
    return draft;
}

/// A drawing in which strokes are walls, and words are labels.
std::optional<TrackDraft> as_drawing(std::vector<std::u32string> rows) {
    TextDrawing drawing{std::move(rows), meaning_in_drawing};
    drawing.text = arrows_in(drawing) | signs_among_words(drawing);
    // A caption may start with a number, which is text only by now.
    drawing.text = drawing.text | captions_in(drawing);
    TrackDraft draft = separate_labels(drawing);
    const auto signs = closed_map(drawing, draft);
    if (!signs) {
        return std::nullopt;
    }
    draft.rows = rows_from(*signs);
    return draft;
}

/// A warning for a label on the road that was most likely meant as mud, dash pads or a crate.
std::optional<Problem> cells_taken_for_label(const TrackDraft& draft) {
    for (const Label& label : draft.labels) {
        if (label.text.find_first_not_of("~!? ") == std::string::npos &&
            item(item(draft.rows, label.at.y), label.at.x) == sign::road) {
            return warning(Message{"problem.cells_taken_for_label", shorten(label.text, 20)},
                           label.at);
        }
    }
    return std::nullopt;
}

} // namespace

TrackReading import_drawing(std::string_view text) {
    const std::vector<std::u32string> rows = drawn_rows(text);
    if (const auto fault = fault_in_rows(rows)) {
        return {std::nullopt, {*fault}};
    }
    std::optional<TrackDraft> draft = as_map_text(exact_block(text).value_or(rows));
    draft = draft ? draft : as_drawing(rows);
    const Grid<char32_t> signs = signs_of(draft.value_or(TrackDraft{}));
    const bool has_finish = contains(signs.values(), sign::finish);
    const bool has_start = contains(signs.values(), sign_of(CarId::first));
    if (!draft || !(has_finish || has_start || has_walled_road(signs))) {
        return failed_reading(Message{"problem.not_a_drawing"});
    }
    Problems problems;
    if (const auto lost = cells_taken_for_label(*draft)) {
        problems.push_back(*lost);
    }
    if (has_start && !has_finish) {
        draft->game = Game::rally;
        problems.push_back(warning(Message{"problem.taken_for_arena"}));
    } else if (!has_finish) {
        draft->game = likely_game(signs);
    }
    return {std::move(draft), std::move(problems), false};
}

} // namespace rally86
