#pragma once

#include "track/cells/cell_set.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// Rows of characters in which map signs and words are mixed.
struct TextDrawing {
    std::vector<std::u32string> rows;
    /// The map sign that a character is when it stands in no word, or nullopt if it is always text.
    std::optional<char32_t> (*meaning)(char32_t) = nullptr;
    /// Cells that are text, whatever their characters mean elsewhere.
    CellSet text = {};

    /// A place beyond the rows is a space.
    char32_t at(Point cell) const { return cell_in(rows, cell, U' '); }
    std::optional<char32_t> meaning_at(Point cell) const;
    bool is_solid_at(Point cell) const { return is_solid(meaning_at(cell).value_or(0)); }
};

/// The cells of arrows such as `<---`, which are drawn with the same strokes as walls.
CellSet arrows_in(const TextDrawing& drawing);

/// The cells of signs that belong to a phrase, as in "Turn 1" or "Bob & Ann".
CellSet signs_among_words(const TextDrawing& drawing);

/// The cells of the lines that start with a word, above or below all the walls: a title or a key.
CellSet captions_in(const TextDrawing& drawing);

/// Turns a drawing into map signs, and its words into labels. A word in a wall has wall under it.
TrackDraft separate_labels(const TextDrawing& drawing);

} // namespace rally86
