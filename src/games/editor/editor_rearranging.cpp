#include "core/text.hpp"
#include "games/editor/editor_screen.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

void EditorScreen::open_rearranging_menu() {
    end_stroke();
    // The box stays open, so that the map can be shifted step by step.
    const auto shifting = [this](std::string_view label, std::string_view arrows, Point way) {
        return MenuItem{.label = Message{label},
                        .value = Message::literal(arrows),
                        .adjust = [this, way](int step) {
                            state_.selection.clear();
                            shift(way * step);
                        }};
    };
    open<Dialog>(
        Message{"editor.rearrange"},
        MenuItems{keyed_item("editor.select_all", ctrl(Key::a), [this] { select_all(); }),
                  keyed_item("editor.cut", ctrl(Key::x), [this] { cut(); }),
                  keyed_item("editor.copy", ctrl(Key::c), [this] { copy(); }),
                  keyed_item("editor.paste", ctrl(Key::v), [this] { paste(); }),
                  keyed_item("editor.delete", Key::del, [this] { delete_selection(); }),
                  set_apart(keyed_item("editor.mirror.across", Key::f7,
                                       [this] { mirror(Mirror::left_right); })),
                  keyed_item("editor.mirror.down", Key::f8, [this] { mirror(Mirror::top_bottom); }),
                  set_apart(shifting("editor.shift", "← →", {1, 0})),
                  shifting("editor.shift", "↑ ↓", {0, 1})});
}

void EditorScreen::press_selection_tool() {
    stroke_ = {state_.cursor};
    if (state_.selection.contains(state_.cursor)) {
        state_.selection.pick_up(document_.draft, state_.cursor);
    } else {
        state_.selection.select(state_.cursor, state_.cursor);
    }
}

void EditorScreen::extend_selection(Point step) {
    end_stroke();
    state_.tools.tool = Tool::select;
    const Point from = state_.cursor;
    move_to(from + step);
    state_.selection.extend(from, state_.cursor);
}

void EditorScreen::select_all() {
    end_stroke();
    state_.tools.tool = Tool::select;
    const Size size = document_.draft.size();
    state_.selection.select({}, {size.width - 1, size.height - 1});
}

void EditorScreen::copy() {
    end_stroke();
    const Rect area = state_.selection.area().value_or(area_of(document_.draft));
    const Piece piece = copy_of(document_.draft, area);
    const bool is_whole = area == area_of(document_.draft);
    copied_ = {text_of(piece), {piece, is_whole ? std::optional{document_.draft} : std::nullopt}};
    context().clipboard.write(copied_->text);
    context().play(Cue::choose);
    context().notices.show_now(Message{"editor.copied", area.width, area.height});
}

void EditorScreen::cut() {
    if (state_.selection.area()) {
        copy();
    }
    delete_selection();
}

void EditorScreen::delete_selection() {
    if (state_.selection.is_floating()) {
        state_.selection.discard_floating(document_.draft);
    } else if (const auto area = state_.selection.area()) {
        clear_area(document_.draft, *area);
    } else {
        context().refuse("editor.select_first");
    }
    state_.selection.clear();
    end_stroke();
}

void EditorScreen::paste() {
    end_stroke();
    if (open_copied_file()) {
        return;
    }
    Clipping clipping;
    try {
        const std::string text = context().clipboard.read();
        // Windows changes the line ends of what it is given.
        const bool is_own = copied_ && split_lines(text) == split_lines(copied_->text);
        clipping = is_own ? copied_->clipping : clipping_from_text(text);
    } catch (const Failure& failure) {
        context().refuse(failure.message());
        return;
    }
    state_.tools.tool = Tool::select;
    context().play(Cue::move);
    TrackDraft& draft = document_.draft;
    if (clipping.track && (is_blank(draft) || state_.selection.area() == area_of(draft))) {
        paste_track(std::move(*clipping.track));
        return;
    }
    if (clipping.track) {
        context().notices.show_now(Message{"editor.paste.only_cells"});
    }
    state_.selection.take(draft, std::move(clipping.piece), state_.cursor);
    stroke_ = {state_.cursor};
}

void EditorScreen::paste_track(TrackDraft track) {
    if (track.name.empty()) {
        track.name = document_.draft.name;
    }
    document_.draft = std::move(track);
    document_.commit();
    centre_on_map();
    context().notices.show_now(Message{"editor.paste.whole"});
}

void EditorScreen::mirror(Mirror sides) {
    if (state_.selection.is_floating()) {
        state_.selection.mirror(document_.draft, sides);
    } else {
        end_stroke();
        state_.selection.mirror(document_.draft, sides);
        document_.commit();
    }
    context().play(Cue::move);
}

void EditorScreen::shift(Point step) {
    Selection& selection = state_.selection;
    if (!selection.is_floating()) {
        end_stroke();
    }
    if (!selection.area() || selection.area() == area_of(document_.draft)) {
        end_stroke();
        shift_map(document_.draft, step);
        document_.commit();
        return;
    }
    if (!selection.is_floating()) {
        state_.tools.tool = Tool::select;
        move_to(selection.contains(state_.cursor) ? state_.cursor : selection.area()->corner());
        press_selection_tool();
    }
    move_to(state_.cursor + step);
}

} // namespace rally86
