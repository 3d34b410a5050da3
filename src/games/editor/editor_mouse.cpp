#include "games/editor/editor_screen.hpp"
#include "games/editor/view/toolbar.hpp"

namespace rally86 {

void EditorScreen::point(const MouseSignal& mouse) {
    state_.hovered = stroke_ ? std::nullopt : toolbar_pick_at(mouse.cell);
    const bool on_map = move_to_pointer(mouse.cell);
    const bool brushing = state_.tools.tool == Tool::brush;
    switch (mouse.action) {
    case MouseAction::move: break;
    case MouseAction::wheel_up: widen(1); break;
    case MouseAction::wheel_down: widen(-1); break;
    case MouseAction::left_up:
    case MouseAction::right_up:
        // A line, a box or a selection is dragged, or else its second end is clicked.
        if (stroke_ && stroke_->by_mouse && (brushing || stroke_->from != state_.cursor)) {
            release_tool();
        }
        break;
    case MouseAction::left_down: press_button(Use::draw, mouse.cell, on_map); break;
    case MouseAction::right_down: press_button(Use::erase, mouse.cell, on_map); break;
    }
}

void EditorScreen::press_button(Use use, Point at, bool on_map) {
    const Tool tool = state_.tools.tool;
    if (use == Use::erase && tool == Tool::select) {
        // As elsewhere, the right button goes back, or offers what can be done.
        stroke_ ? cancel() : open_rearranging_menu();
    } else if (stroke_ && tool != Tool::brush) {
        release_tool();
    } else if (on_map) {
        press_tool(use);
        if (stroke_) {
            stroke_->by_mouse = true;
        }
    } else {
        click_outside_map(at);
    }
}

bool EditorScreen::move_to_pointer(Point at) {
    constexpr Rect room = Viewport::room;
    const Size size = document_.draft.size();
    const Point cell = at - state_.viewport.origin(size);
    const bool on_map = room.contains(at) && area_of(document_.draft).contains(cell);
    if (on_map || stroke_) {
        move_to(cell);
    } else if (at.y < room.y && state_.viewport.hidden_above(size) > 0) {
        move_to({cell.x, 0});
    } else if (at.y >= room.bottom() && state_.viewport.hidden_below(size) > 0) {
        move_to({cell.x, size.height - 1});
    }
    return on_map;
}

void EditorScreen::click_outside_map(Point at) {
    if (const auto pick = toolbar_pick_at(at)) {
        end_stroke();
        take_pick(state_.tools, *pick);
        context().play(Cue::choose);
    } else if (at.y < Viewport::room.y) {
        open_palette();
    } else if (at.y == bottom_row.y) {
        open_menu();
    }
}

} // namespace rally86
