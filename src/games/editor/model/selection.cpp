#include "games/editor/model/selection.hpp"

#include "games/editor/model/drawing.hpp"

namespace rally86 {

void Selection::select(Point anchor, Point reach) {
    anchor_ = anchor;
    reach_ = reach;
    area_ = {std::min(anchor.x, reach.x), std::min(anchor.y, reach.y),
             std::abs(anchor.x - reach.x) + 1, std::abs(anchor.y - reach.y) + 1};
}

void Selection::extend(Point from, Point to) {
    select(reach_ == from ? anchor_ : from, to);
}

void Selection::pick_up(const TrackDraft& draft, Point cursor) {
    if (!area_) {
        return;
    }
    Floating floating{copy_of(draft, *area_), cursor - area_->corner(), draft, draft};
    clear_area(floating.under, *area_);
    floating_ = std::move(floating);
}

void Selection::take(TrackDraft& draft, Piece piece, Point cursor) {
    const Size room{std::max(draft.size().width, piece.size().width),
                    std::max(draft.size().height, piece.size().height)};
    const Point corner{std::min(cursor.x, room.width - piece.size().width),
                       std::min(cursor.y, room.height - piece.size().height)};
    Floating floating{std::move(piece), cursor - corner, draft, draft};
    if (room != draft.size()) {
        resize(floating.under, room);
    }
    floating_ = std::move(floating);
    stamp_piece(draft, corner);
}

void Selection::carry_to(TrackDraft& draft, Point cursor) {
    if (floating_) {
        stamp_piece(draft, cursor - floating_->cursor_offset);
    }
}

void Selection::stamp_piece(TrackDraft& draft, Point corner) {
    const Floating& floating = floating_.value();
    const Size size = floating.piece.size();
    const Size room = floating.under.size();
    const Rect area{std::clamp(corner.x, 0, room.width - size.width),
                    std::clamp(corner.y, 0, room.height - size.height), size.width, size.height};
    draft = floating.under;
    stamp(draft, floating.piece, area.corner());
    area_ = area;
    reach_.reset();
}

void Selection::cancel_floating(TrackDraft& draft) {
    if (floating_) {
        draft = std::move(floating_->before);
    }
    clear();
}

void Selection::discard_floating(TrackDraft& draft) {
    if (floating_) {
        draft = std::move(floating_->under);
    }
    clear();
}

void Selection::mirror(TrackDraft& draft, Mirror mirror) {
    if (floating_ && area_) {
        floating_->piece = mirrored(floating_->piece, mirror);
        stamp_piece(draft, area_->corner());
    } else if (area_ && area_ != area_of(draft)) {
        stamp(draft, mirrored(copy_of(draft, *area_), mirror), area_->corner());
    } else {
        mirror_map(draft, mirror);
    }
}

} // namespace rally86
