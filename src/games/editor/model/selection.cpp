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

void Selection::pick_up(TrackDraft& draft, Point cursor) {
    if (!area_) {
        return;
    }
    Hand hand{copy_of(draft, *area_), cursor - area_->corner(), draft, draft};
    clear_area(hand.under, *area_);
    hand_ = std::move(hand);
}

void Selection::take(TrackDraft& draft, Piece piece, Point cursor) {
    const Size room{std::max(draft.size().width, piece.size().width),
                    std::max(draft.size().height, piece.size().height)};
    const Point corner{std::min(cursor.x, room.width - piece.size().width),
                       std::min(cursor.y, room.height - piece.size().height)};
    Hand hand{std::move(piece), cursor - corner, draft, draft};
    if (room != draft.size()) {
        resize(hand.under, room);
    }
    hand_ = std::move(hand);
    show_piece(draft, corner);
}

void Selection::carry_to(TrackDraft& draft, Point cursor) {
    if (hand_) {
        show_piece(draft, cursor - hand_->grip);
    }
}

void Selection::show_piece(TrackDraft& draft, Point corner) {
    const Hand& hand = hand_.value();
    const Size size = hand.piece.size();
    const Size room = hand.under.size();
    const Rect area{std::clamp(corner.x, 0, room.width - size.width),
                    std::clamp(corner.y, 0, room.height - size.height), size.width, size.height};
    draft = hand.under;
    stamp(draft, hand.piece, area.corner());
    area_ = area;
    reach_.reset();
}

void Selection::put_back(TrackDraft& draft) {
    if (hand_) {
        draft = std::move(hand_->before);
    }
    clear();
}

void Selection::throw_away(TrackDraft& draft) {
    if (hand_) {
        draft = std::move(hand_->under);
    }
    clear();
}

void Selection::mirror(TrackDraft& draft, Mirror mirror) {
    if (hand_ && area_) {
        hand_->piece = mirrored(hand_->piece, mirror);
        show_piece(draft, area_->corner());
    } else if (area_ && area_ != area_of(draft)) {
        stamp(draft, mirrored(copy_of(draft, *area_), mirror), area_->corner());
    } else {
        mirror_map(draft, mirror);
    }
}

} // namespace rally86
