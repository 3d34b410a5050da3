#pragma once

#include "track/cells/cell_set.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

// The editor's changes to a draft. Cells that they do not touch keep their spelling.

/// A map of walls, or for an arena a walled field with its starts.
TrackDraft blank_draft(Game game);

bool is_all_wall(const TrackDraft& draft);
/// True for a map on which nothing has been drawn.
bool is_blank(const TrackDraft& draft);

/// True for a map that the editor can show whole.
bool fits_the_screen(const TrackDraft& draft);

Rect area_of(const TrackDraft& draft);
/// The cell of the map that is nearest to a place.
Point nearest_cell(const TrackDraft& draft, Point place);
/// The character in a cell of the map. What lies beyond a short row is wall.
char32_t written_at(const TrackDraft& draft, Point cell);

/// Sets one cell, and nothing else.
void write_at(TrackDraft& draft, Point cell, char32_t written);
/// Paints a cell's decor, or without a cover leaves it to the scenery.
void set_cover(TrackDraft& draft, Point cell, std::optional<Cover> cover);
/// Sets cells, but not the starts among them.
void paint_cells(TrackDraft& draft, const CellSet& cells, char32_t mark);
/// Sets one cell, whatever is there. A start moves here from wherever it was.
void put(TrackDraft& draft, Point cell, char32_t mark);
/// Turns every cell with a sign into road.
void remove_all(TrackDraft& draft, char32_t mark);
/// Cuts the map down, or adds walls, on the right and at the bottom.
void resize(TrackDraft& draft, Size size);

inline constexpr Range brush_widths{1, 7};

/// A round brush drawn from one cell to another. It is `width` rows high, and as wide on screen.
CellSet line_cells(Point from, Point to, int width);
/// The same brush drawn round a box.
CellSet box_cells(Point corner, Point opposite, int width);
/// The cells that hold the same sign as `start`, and are joined to it by their sides.
CellSet region_cells(const TrackDraft& draft, Point start);
/// The same for the walls that have the same decor as `start`.
CellSet cover_region_cells(const TrackDraft& draft, Point start);
/// The open cells from wall to wall through a cell, both ways along a step.
CellSet open_run(const TrackDraft& draft, Point cell, Point along);
/// The road through a cell, from wall to wall the shorter way. It is empty for a solid cell.
CellSet cells_across(const TrackDraft& draft, Point cell);

/// The label that covers a cell, or null.
const Label* label_at(const TrackDraft& draft, Point cell);
/// Changes the label that covers a cell as it reads in a language, or begins one there. An empty
/// text removes it.
void set_label(TrackDraft& draft, Point cell, const std::string& text,
               std::string_view language_code);

} // namespace rally86
