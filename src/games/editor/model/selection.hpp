#pragma once

#include "games/editor/model/piece.hpp"

namespace rally86 {

/// The selected block of a map, which may be floating. A floating piece is stamped into the
/// draft wherever it goes, so it is drawn and checked like any other change.
class Selection {
public:
    const std::optional<Rect>& area() const { return area_; }
    bool contains(Point cell) const { return area_ && area_->contains(cell); }
    bool is_floating() const { return floating_.has_value(); }

    /// Selects the block between two of its corners.
    void select(Point anchor, Point reach);
    /// Moves the corner that is at `from`, or else begins a new block there.
    void extend(Point from, Point to);
    void clear() { *this = {}; }

    /// Lifts the block out of the map. It keeps its place beside the cursor.
    void pick_up(const TrackDraft& draft, Point cursor);
    /// Floats a new piece with its top left corner at the cursor, or as near as it fits. The map
    /// grows if it is smaller than the piece.
    void take(TrackDraft& draft, Piece piece, Point cursor);
    /// Moves the floating piece with the cursor, as far as the map's edges let it.
    void carry_to(TrackDraft& draft, Point cursor);
    /// Leaves the piece where it is, selected.
    void drop() { floating_.reset(); }
    /// Restores the map as it was before the piece began to float.
    void cancel_floating(TrackDraft& draft);
    /// Removes the floating piece from the map.
    void discard_floating(TrackDraft& draft);

    /// Mirrors the block, or the whole map if there is none.
    void mirror(TrackDraft& draft, Mirror mirror);

private:
    struct Floating {
        Piece piece;
        /// The cell of the piece that is at the cursor.
        Point cursor_offset;
        TrackDraft before;
        /// The map without the piece.
        TrackDraft under;
    };

    void stamp_piece(TrackDraft& draft, Point corner);

    std::optional<Rect> area_;
    Point anchor_;
    /// The corner that is being moved, while the block is the one that `select` made.
    std::optional<Point> reach_;
    std::optional<Floating> floating_;
};

} // namespace rally86
