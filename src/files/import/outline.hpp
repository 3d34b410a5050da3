#pragma once

#include "core/grid.hpp"
#include "track/cells/cell_set.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

// People draw a road by its outlines, on blank paper. These make the rest of the paper solid. An
// area with a start or the finish in it always stays road.

void fill_with_wall(Grid<char32_t>& signs, const CellSet& cells);

/// Fills the areas that reach the edge, unless the road itself seems to. Returns whether the map
/// has road of its own apart from them.
bool fill_outside(Grid<char32_t>& signs);

/// True if something other than road lies outside the walls, or if the road's own edge is drawn
/// with `_` or `=`. The signs there are then not meant as cells.
bool has_strokes_or_words_outside(const Grid<char32_t>& signs);

/// Fills the areas inside the islands.
void fill_infields(Grid<char32_t>& signs);

/// Closes each gap by which a car could slip diagonally past one of the `strokes`.
void seal_slants(Grid<char32_t>& signs, const CellSet& strokes);

/// True if a map has some wall, and more road than a stray gap between signs would give.
bool has_walled_road(const Grid<char32_t>& signs);

/// A map with no marks is a circuit if it has an island to drive round.
Game likely_game(const Grid<char32_t>& signs);

std::vector<std::u32string> rows_from(const Grid<char32_t>& signs);

} // namespace rally86
