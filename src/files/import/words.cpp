#include "files/import/words.hpp"

#include "core/text.hpp"

#include <utility>

namespace rally86 {

namespace {

constexpr Point rightwards{1, 0};
constexpr Point downwards{0, 1};

struct ArrowShape {
    std::u32string_view heads;
    std::u32string_view shafts;
    /// The step from the head along the shaft.
    Point back;
};

constexpr std::u32string_view level_shafts = U"-=─━═";
constexpr std::u32string_view upright_shafts = U"|│┃║";
constexpr std::array arrow_shapes{
    ArrowShape{U"<←◄◀", level_shafts, rightwards}, ArrowShape{U">→►▶", level_shafts, -rightwards},
    ArrowShape{U"^↑▲", upright_shafts, downwards}, ArrowShape{U"vV↓▼", upright_shafts, -downwards}};

/// True for a letter of any alphabet that has capitals.
bool is_letter(char32_t character) {
    return to_lower(character) != to_upper(character);
}

/// A run of characters between spaces or solid signs.
struct Word {
    Point at;
    std::u32string letters;
    /// False if every character has a meaning in a map.
    bool is_text = false;

    Rect area() const { return {at.x, at.y, count_of(letters), 1}; }
};

/// True for a space or a solid sign, but not for a lone one among letters, nor for the hyphen
/// between a letter and a digit.
bool ends_word(const TextDrawing& drawing, Point cell) {
    const auto is_text = [&](Point at) {
        return is_letter(drawing.at(at)) && !drawing.meaning_at(at);
    };
    const auto is_digit = [&](Point at) {
        return drawing.at(at) >= U'0' && drawing.at(at) <= U'9';
    };
    const bool text_before = is_text(cell - rightwards);
    const bool text_after = is_text(cell + rightwards);
    const char32_t written = drawing.at(cell);
    if (written == U'-' && ((text_before && is_digit(cell + rightwards)) ||
                            (text_after && is_digit(cell - rightwards)))) {
        return false;
    }
    const auto mark = drawing.meaning_at(cell);
    const bool is_small_x = mark == sign::wall && is_letter(written) && written != sign::wall;
    const bool in_word = is_small_x ? text_before || text_after : text_before && text_after;
    return mark == sign::road || (mark && is_solid(*mark) && !in_word);
}

std::vector<Word> words_in(const TextDrawing& drawing) {
    std::vector<Word> words;
    for (int y = 0; y < count_of(drawing.rows); ++y) {
        for (Point cell{0, y}; cell.x < count_of(item(drawing.rows, y)); ++cell.x) {
            Word word{.at = cell, .letters = {}};
            for (; !ends_word(drawing, cell); ++cell.x) {
                word.letters += drawing.at(cell);
                word.is_text = word.is_text || !drawing.meaning_at(cell);
            }
            if (!word.letters.empty()) {
                words.push_back(std::move(word));
            }
        }
    }
    return words;
}

bool one_space_apart(const TextDrawing& drawing, const Word& left, const Word& right) {
    const Point gap{left.area().right(), left.at.y};
    return right.at == gap + rightwards && drawing.at(gap) == U' ';
}

/// A checkpoint or the finish goes on in the row above or below, which a number does not.
bool is_part_of_a_gate(const TextDrawing& drawing, const Word& word) {
    for (const Point cell : word.area()) {
        if (drawing.at(cell - downwards) != drawing.at(cell) &&
            drawing.at(cell + downwards) != drawing.at(cell)) {
            return false;
        }
    }
    return true;
}

/// The words that are text, with those that stand one space apart joined.
std::vector<Word> phrases_in(const TextDrawing& drawing) {
    std::vector<Word> phrases;
    for (const Word& word : words_in(drawing)) {
        if (word.is_text && !phrases.empty() && one_space_apart(drawing, phrases.back(), word)) {
            phrases.back().letters += U' ' + word.letters;
        } else if (word.is_text) {
            phrases.push_back(word);
        }
    }
    return phrases;
}

/// True for a row with three consecutive solid signs.
bool has_wall(const TextDrawing& drawing, int y) {
    int run = 0;
    for (Point cell{0, y}; cell.x < count_of(item(drawing.rows, y)) && run < 3; ++cell.x) {
        run = drawing.is_solid_at(cell) ? run + 1 : 0;
    }
    return run == 3;
}

/// The map sign next to a cell along an upright step, past any text. Beyond the rows there is none.
std::optional<char32_t> sign_past_text(const TextDrawing& drawing, Point cell, Point step) {
    for (cell = cell + step; Range{0, count_of(drawing.rows) - 1}.contains(cell.y);
         cell = cell + step) {
        if (const auto mark = drawing.meaning_at(cell)) {
            return mark;
        }
    }
    return std::nullopt;
}

/// True for a phrase between the two sides of an upright road, and false for one in a level wall.
bool lies_across_road(const TextDrawing& drawing, const Word& phrase) {
    const Rect area = phrase.area();
    const auto is_open = [&](Point step) {
        for (const Point cell : area) {
            if (const auto mark = sign_past_text(drawing, cell, step); mark && !is_solid(*mark)) {
                return true;
            }
        }
        return false;
    };
    // Of up and down, the number of ways in which the wall at one end goes on.
    const auto ways_on = [&](int x) {
        return std::ranges::count_if(std::array{downwards, -downwards}, [&](Point step) {
            return std::ranges::any_of(std::array{x - 1, x, x + 1}, [&](int near) {
                return drawing.is_solid_at(Point{near, area.y} + step);
            });
        });
    };
    const auto [fewer, more] = std::minmax({ways_on(area.x - 1), ways_on(area.right())});
    // A word is as likely to stand in a wall, so it needs a side of the road at each end.
    const bool is_word = std::ranges::any_of(phrase.letters, [](char32_t letter) {
        return is_letter(letter) && to_lower(letter) != U'v';
    });
    return is_open(downwards) && is_open(-downwards) && more == 2 && (fewer > 0 || !is_word);
}

/// Puts wall or road under a phrase. In `--- PITS ---`, the spaces are wall too.
void fill_under_phrase(const TextDrawing& drawing, const Word& words, std::u32string& row) {
    Rect phrase = words.area();
    const auto walled = [&](int x) {
        return !Range{0, count_of(row) - 1}.contains(x) || item(row, x) == sign::wall;
    };
    const auto line_goes_on = [&](int gap, int step) {
        return drawing.at({gap, phrase.y}) == U' ' && walled(gap + step) &&
               contains(level_shafts, drawing.at({gap + step, phrase.y}));
    };
    if (line_goes_on(phrase.x - 1, -1) && line_goes_on(phrase.right(), 1)) {
        phrase = phrase.inset(-1, 0);
    }
    const bool in_wall =
        walled(phrase.x - 1) && walled(phrase.right()) && !lies_across_road(drawing, words);
    std::fill_n(row.begin() + phrase.x, phrase.width, in_wall ? sign::wall : sign::road);
}

} // namespace

std::optional<char32_t> TextDrawing::meaning_at(Point cell) const {
    return text.contains(cell) ? std::nullopt : meaning(at(cell));
}

CellSet arrows_in(const TextDrawing& drawing) {
    CellSet arrows;
    for (const Point head : whole_screen) {
        for (const auto& [heads, shafts, back] : arrow_shapes) {
            const bool in_word =
                is_letter(drawing.at(head)) && (is_letter(drawing.at(head - rightwards)) ||
                                                is_letter(drawing.at(head + rightwards)));
            // A head in the middle of a line only shows the way along a wall.
            if (!contains(heads, drawing.at(head)) || in_word ||
                contains(shafts, drawing.at(head - back))) {
                continue;
            }
            CellSet shaft;
            Point tail = head + back;
            for (; contains(shafts, drawing.at(tail)); tail = tail + back) {
                shaft.insert(tail);
            }
            if (!drawing.is_solid_at(tail)) {
                arrows = arrows | shaft;
            }
        }
    }
    return arrows;
}

CellSet signs_among_words(const TextDrawing& drawing) {
    const std::vector<Word> words = words_in(drawing);
    CellSet found;
    const auto is_prose = [&](const Word& word) {
        return (word.is_text && std::ranges::any_of(word.letters, is_letter)) ||
               found.contains(word.at);
    };
    const auto take_if_among_words = [&](int index) {
        const Word& word = item(words, index);
        const bool after_word = index > 0 && is_prose(item(words, index - 1)) &&
                                one_space_apart(drawing, item(words, index - 1), word);
        const bool before_word = index + 1 < count_of(words) && is_prose(item(words, index + 1)) &&
                                 one_space_apart(drawing, word, item(words, index + 1));
        const bool is_number =
            is_checkpoint(word.letters.front()) && !is_part_of_a_gate(drawing, word);
        if (is_number ? after_word || before_word
                      : word.letters == U"&" && after_word && before_word) {
            found.insert_all(word.area());
        }
    };
    // Both ways, for a row of numbers that has a word at only one end.
    for (int index = 0; index < count_of(words); ++index) {
        take_if_among_words(index);
    }
    for (int index = count_of(words) - 1; index >= 0; --index) {
        take_if_among_words(index);
    }
    return found;
}

CellSet captions_in(const TextDrawing& drawing) {
    std::vector<int> walled_rows;
    for (int y = 0; y < count_of(drawing.rows); ++y) {
        if (has_wall(drawing, y)) {
            walled_rows.push_back(y);
        }
    }
    if (walled_rows.empty()) {
        return {};
    }
    const Range map_rows{walled_rows.front(), walled_rows.back()};
    CellSet captions;
    for (const Word& word : words_in(drawing)) {
        const std::u32string& row = item(drawing.rows, word.at.y);
        const bool opens_row = std::cmp_equal(row.find_first_not_of(U' '), word.at.x);
        if (word.is_text && opens_row && !map_rows.contains(word.at.y)) {
            for (Point cell = word.at; cell.x < count_of(row); ++cell.x) {
                if (drawing.at(cell) != U' ') {
                    captions.insert(cell);
                }
            }
        }
    }
    return captions;
}

TrackDraft separate_labels(const TextDrawing& drawing) {
    TrackDraft draft{drawing.rows};
    for (int y = 0; y < count_of(draft.rows); ++y) {
        std::u32string& row = item(draft.rows, y);
        for (int x = 0; x < count_of(row); ++x) {
            item(row, x) = drawing.meaning_at({x, y}).value_or(sign::road);
        }
    }
    for (const Word& phrase : phrases_in(drawing)) {
        draft.labels.push_back({phrase.at, encode(phrase.letters)});
        fill_under_phrase(drawing, phrase, item(draft.rows, phrase.at.y));
    }
    return draft;
}

} // namespace rally86
