#include "files/import.hpp"

#include "core/text.hpp"
#include "files/tape.hpp"

#include <span>

namespace rally86 {

namespace {

enum class Source : std::uint8_t { tape, drawing };

bool is_letter(char32_t character) {
    const char32_t lower = to_lower(character);
    return (lower >= U'a' && lower <= U'z') || (lower >= U'а' && lower <= U'ё');
}

/// What a character of the source means when it stands in no word, or nullopt if it is always text.
std::optional<char32_t> meaning(char32_t character, Source source) {
    if (source == Source::tape) {
        return std::u32string_view{U" X+*:$Ж"}.find(character) != std::u32string_view::npos
                   ? std::optional{character}
                   : std::nullopt;
    }
    const bool stroke =
        std::u32string_view{U"|-_=/\\"}.find(character) != std::u32string_view::npos ||
        (character >= U'─' && character <= U'▟');
    if (stroke) {
        return sign::wall;
    }
    return is_cell_in_drawings(character) ? map_sign(character) : std::nullopt;
}

/// True for a space or a solid sign, which end a word, but not for a lone X among letters.
bool ends_word(std::u32string_view row, int x, Source source) {
    const auto is_text = [&](int at) {
        return Range{0, count_of(row) - 1}.contains(at) && is_letter(item(row, at)) &&
               !meaning(item(row, at), source);
    };
    const auto mark = meaning(item(row, x), source);
    const bool in_word = (is_text(x - 1) && is_text(x + 1)) ||
                         (mark == sign::wall && is_letter(item(row, x)) &&
                          item(row, x) != sign::wall && (is_text(x - 1) || is_text(x + 1)));
    return mark == sign::road || (mark && is_solid(*mark) && !in_word);
}

/// Turns a row into map signs, and its words into labels. A word in a wall has wall under it.
void convert_row(std::u32string& row, int y, Source source, std::vector<Label>& labels) {
    const std::u32string written = row;
    for (char32_t& character : row) {
        character = meaning(character, source).value_or(sign::road);
    }
    const std::size_t first_label = labels.size();
    for (int x = 0; x < count_of(row); ++x) {
        const int start = x;
        while (x < count_of(row) && !ends_word(written, x, source)) {
            ++x;
        }
        const std::u32string word{written.begin() + start, written.begin() + x};
        if (std::ranges::all_of(
                word, [source](char32_t each) { return meaning(each, source).has_value(); })) {
            continue;
        }
        if (labels.size() > first_label &&
            labels.back().at.x + width_of(labels.back().text) + 1 == start &&
            item(written, start - 1) == U' ') {
            labels.back().text += ' ' + encode(word);
        } else {
            labels.push_back({{start, y}, encode(word)});
        }
    }
    for (const Label& label : std::span{labels}.subspan(first_label)) {
        const int length = width_of(label.text);
        const auto walled = [&](int x) {
            return !Range{0, count_of(row) - 1}.contains(x) || item(row, x) == sign::wall;
        };
        std::fill_n(row.begin() + label.at.x, length,
                    walled(label.at.x - 1) && walled(label.at.x + length) ? sign::wall
                                                                          : sign::road);
    }
}

TrackDraft convert(std::vector<std::u32string> rows, Source source) {
    TrackDraft draft{std::move(rows)};
    for (int y = 0; y < count_of(draft.rows); ++y) {
        convert_row(item(draft.rows, y), y, source, draft.labels);
    }
    return draft;
}

bool has(const TrackDraft& draft, char32_t mark) {
    return std::ranges::any_of(draft.rows,
                               [mark](const std::u32string& row) { return contains(row, mark); });
}

TrackReading refusal(Message message, std::optional<Point> cell = {}) {
    return {std::nullopt, {{std::move(message), cell}}};
}

} // namespace

TrackReading import_tape(std::string_view bytes) {
    Problems problems;
    auto rows = read_tape_screen(bytes, problems);
    if (!rows) {
        return {std::nullopt, problems};
    }
    TrackDraft draft = convert(std::move(*rows), Source::tape);
    const auto supply = [&](char32_t mark, std::initializer_list<Point> places_of_1988) {
        const bool missing = !has(draft, mark);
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

TrackReading import_drawing(std::string_view text) {
    text = without_mark(text);
    if (!is_utf8(text) || contains(text, '\0')) {
        return refusal(Message{"problem.drawing_not_utf8"});
    }
    if (trim(text).starts_with('{')) {
        return refusal(Message{"problem.already_json"});
    }
    std::vector<std::string_view> lines =
        split_lines(text.substr(0, text.find('\x1A'))); // DOS ends a file so.
    const auto drawn = [](std::string_view line) { return !trim(line).empty(); };
    lines.erase(std::ranges::find_if(lines.rbegin(), lines.rend(), drawn).base(), lines.end());
    lines.erase(lines.begin(), std::ranges::find_if(lines, drawn));

    TrackDraft written;
    for (const std::string_view line : lines) {
        // Spaces at the end of a line cannot be seen, and editors drop them at will.
        const std::u32string& row =
            written.rows.emplace_back(decode(line.substr(0, line.find_last_not_of(" \t") + 1)));
        if (const auto tab = row.find(U'\t'); tab != std::u32string::npos) {
            return refusal(Message{"problem.tab"},
                           Point{static_cast<int>(tab), count_of(written.rows) - 1});
        }
    }
    if (const Size size = written.size();
        size.width > screen_size.width || size.height > screen_size.height) {
        return refusal(Message{"problem.map_too_large", size.width, size.height, screen_size.width,
                               screen_size.height});
    }
    TrackDraft draft = convert(std::move(written.rows), Source::drawing);
    if (!has(draft, sign_of(CarId::first)) && !has(draft, sign::finish)) {
        return refusal(Message{"problem.not_a_drawing"});
    }
    if (has(draft, sign::finish)) {
        return {std::move(draft), {}};
    }
    draft.game = Game::rally;
    return {std::move(draft), {warning(Message{"problem.taken_for_arena"})}};
}

bool is_tape_name(const Path& path) {
    return contains(names(".rk", ".rkr", ".gam"), extension_of(path));
}

TrackReading import_file(const Path& path) {
    try {
        const std::string bytes = read_file(path, track_file_limit);
        TrackReading reading = is_tape_name(path) ? import_tape(bytes) : import_drawing(bytes);
        if (reading.draft) {
            reading.draft->name = shown(path.stem());
        }
        return reading;
    } catch (const Failure& failure) {
        return refusal(failure.message());
    }
}

} // namespace rally86
