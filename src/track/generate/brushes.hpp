#pragma once

#include "track/cells/cell_set.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

// What the generator draws with. Every seed's map depends on these.

/// A generated map fills the screen but for the rows of the scores, and has a solid border.
inline constexpr Size generated_size{screen_size.width, screen_size.height - 2};
inline constexpr Rect generated_inside = Rect::of(generated_size).inset(1, 1);

/// Roads are laid out in pixels, which are square, so that bends come out round on screen.
inline constexpr Size pixels_per_cell{6, 10};
inline constexpr Rect generated_pixels{.width = generated_size.width * pixels_per_cell.width,
                                       .height = generated_size.height * pixels_per_cell.height};

constexpr Point cell_at(Point pixel) {
    return {pixel.x / pixels_per_cell.width, pixel.y / pixels_per_cell.height};
}

constexpr Point middle_of(Point cell) {
    return {cell.x * pixels_per_cell.width + pixels_per_cell.width / 2,
            cell.y * pixels_per_cell.height + pixels_per_cell.height / 2};
}

/// The row of a table that has one for each of `difficulties`.
constexpr const auto& row_for(const auto& table, int difficulty) {
    return item(table, difficulties.clamp(difficulty) - difficulties.least);
}

/// The rows of a map that is all wall.
std::vector<std::u32string> solid_rows();

/// A block's cells, and those of the oval that fills it, as far as they are inside the border.
CellSet cells_in(Rect block);
CellSet oval_in(Rect block);

CellSet grown_by(CellSet cells, int moves);

/// Takes off the one-cell bumps that a round brush leaves where it grazes a row or a column.
CellSet without_notches(CellSet cells);

/// Writes on a draft's map, or on its decor.
void paint(TrackDraft& draft, const CellSet& cells, char32_t mark);
void paint(TrackDraft& draft, const CellSet& cells, Cover cover);

} // namespace rally86
