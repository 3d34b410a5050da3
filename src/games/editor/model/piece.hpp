#pragma once

#include "core/grid.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// A block taken from a map, with its decor and its labels. Places count from its own corner.
struct Piece {
    /// The characters as they are written in the map.
    Grid<char32_t> cells;
    Grid<std::optional<Cover>> decor{cells.size()};
    std::vector<Label> labels = {};

    Size size() const { return cells.size(); }
};

/// Which sides a mirror swaps.
enum class Mirror : std::uint8_t { left_right, top_bottom };

/// Copies an area, with the labels whose middles lie in it.
Piece copy_of(const TrackDraft& draft, Rect area);

/// Replaces all that lies under a piece, which must fit the map. A start that the map has elsewhere
/// stays there, and the piece's becomes road.
void stamp(TrackDraft& draft, const Piece& piece, Point corner);

/// Fills an area with road or with wall, whichever there is more of round it.
void clear_area(TrackDraft& draft, Rect area);

/// Arrows turn, in cells and in labels, but words stay readable.
Piece mirrored(const Piece& piece, Mirror mirror);

/// Mirrors the whole map, and turns its direction so that the cars still start the same way.
void mirror_map(TrackDraft& draft, Mirror mirror);

/// Moves the whole map. What leaves at one edge comes in at the other, so nothing is lost.
void shift_map(TrackDraft& draft, Point step);

} // namespace rally86
