#pragma once

#include "games/editor/model/piece.hpp"

namespace rally86 {

/// The selected block of a map, which may be in the hand. A piece in the hand is stamped into the
/// draft wherever it goes, so it is drawn and checked like any other change.
class Selection {
public:
    const std::optional<Rect>& area() const { return area_; }
    bool contains(Point cell) const { return area_ && area_->contains(cell); }
    bool in_hand() const { return hand_.has_value(); }

    /// Selects the block between two of its corners.
    void select(Point anchor, Point reach);
    /// Moves the corner that is at `from`, or else begins a new block there.
    void extend(Point from, Point to);
    void clear() { *this = {}; }

    /// Lifts the block out of the map. It keeps its place beside the cursor.
    void pick_up(TrackDraft& draft, Point cursor);
    /// Takes a new piece in hand by its top left corner, as far as it has room there. The map grows
    /// if it is the smaller.
    void take(TrackDraft& draft, Piece piece, Point cursor);
    /// Moves the piece in hand after the cursor, as far as the map's edges let it.
    void carry_to(TrackDraft& draft, Point cursor);
    /// Leaves the piece where it is, selected.
    void drop() { hand_.reset(); }
    /// Gives the map back as it was before the piece was taken.
    void put_back(TrackDraft& draft);
    /// Gives the map without the piece in hand.
    void throw_away(TrackDraft& draft);

    /// Mirrors the block, or the whole map if there is none.
    void mirror(TrackDraft& draft, Mirror mirror);

private:
    struct Hand {
        Piece piece;
        /// The cell of the piece that is at the cursor.
        Point grip;
        TrackDraft before;
        /// The map without the piece.
        TrackDraft under;
    };

    void show_piece(TrackDraft& draft, Point corner);

    std::optional<Rect> area_;
    Point anchor_;
    /// The corner that is being moved, while the block is the one that `select` made.
    std::optional<Point> reach_;
    std::optional<Hand> hand_;
};

} // namespace rally86
