#include "games/editor/editor_screen.hpp"

#include "core/text.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

EditorScreen::EditorScreen(Context& context, const std::optional<Path>& file, TestDrive test_drive)
    : Screen(context, {.tune = false, .typing = true, .drawing = true, .seating = Seating::solo}),
      document_(file ? document_for(*file, context) : Document::latest(context.store)),
      test_drive_(std::move(test_drive)) {
    show_document();
}

void EditorScreen::move_to(Point cell) {
    TrackDraft& draft = document_.draft;
    const Point to = nearest_cell(draft, cell);
    const Point from = std::exchange(state_.cursor, to);
    state_.viewport.show(to.y, draft.size());
    if (!stroke_ || from == to) {
        return;
    }
    if (state_.selection.is_floating()) {
        state_.selection.carry_to(draft, to);
    } else if (state_.tools.tool == Tool::select) {
        state_.selection.select(stroke_->from, to);
    } else if (state_.tools.tool == Tool::brush) {
        apply(from);
    }
}

void EditorScreen::widen(int step) {
    state_.tools.width = brush_widths.clamp(state_.tools.width + step);
}

void EditorScreen::apply(Point from) {
    use_tool(state_.tools, document_.draft, from, state_.cursor, stroke_.value_or(Stroke{}).use);
}

void EditorScreen::press_tool(Use use) {
    end_stroke();
    move_to(state_.cursor);
    context().play(Cue::move);
    const Toolbox& tools = state_.tools;
    if (tools.tool == Tool::select) {
        press_selection_tool();
        return;
    }
    state_.selection.clear();
    stroke_ = {state_.cursor, use};
    if (tools.tool == Tool::label) {
        ask_for_label();
    } else if (tools.tool == Tool::brush || !tools.drags()) {
        apply(state_.cursor);
    }
    if (!tools.drags()) {
        end_stroke();
    }
}

void EditorScreen::release_tool() {
    if (stroke_ && (state_.tools.tool == Tool::line || state_.tools.tool == Tool::box)) {
        apply(stroke_->from);
    }
    end_stroke();
}

void EditorScreen::end_stroke() {
    stroke_.reset();
    state_.selection.drop();
    document_.commit();
}

void EditorScreen::cancel() {
    state_.selection.cancel_floating(document_.draft);
    view_.hide_survey();
    end_stroke();
    move_to(state_.cursor);
}

void EditorScreen::type(char32_t character) {
    end_stroke();
    move_to(state_.cursor);
    if (const auto mark = map_sign(character)) {
        state_.selection.clear();
        put(document_.draft, state_.cursor, *mark);
        document_.commit();
        move_to(state_.cursor + Point{1, 0});
    } else {
        context().refuse("editor.not_a_sign", describe(character));
    }
}

void EditorScreen::erase() {
    // On a Mac, this is the key that is marked "delete".
    if (state_.selection.area()) {
        delete_selection();
        return;
    }
    move_to(state_.cursor - Point{1, 0});
    const Point at = state_.cursor;
    type(sign::road);
    move_to(at);
}

void EditorScreen::ask_for_label() {
    const Point cell = state_.cursor;
    const Label* old = label_at(document_.draft, cell);
    const int room = document_.draft.size().width - (old != nullptr ? old->at.x : cell.x);
    const auto show = [this, cell, before = document_.draft.labels](const std::string& words) {
        document_.draft.labels = before;
        set_label(document_.draft, cell, words, context().settings.language.code());
    };
    const auto finish = [this, show](const std::string& words) {
        show(words);
        document_.commit();
    };
    const std::string& code = context().settings.language.code();
    const std::string shown_words =
        old != nullptr ? in_language(old->text, old->translations, code) : "";
    open<TextEntry>(
        TextEntry::Request{Message{"tool.label"}, shown_words, std::max(room, 1), finish, show});
}

HistoryStepper EditorScreen::stepper() {
    return [this](HistoryStep step) {
        end_stroke();
        state_.selection.clear();
        const bool taken = document_.go(step);
        move_to(state_.cursor);
        return taken;
    };
}

void EditorScreen::draw(Canvas& canvas) const {
    // The properties may have cut the map since the cursor last moved.
    EditorState state = state_;
    state.cursor = nearest_cell(document_.draft, state.cursor);
    const Point from = stroke_ && state.tools.tool != Tool::brush ? stroke_->from : state.cursor;
    view_.draw(canvas, document_, state,
               cells_under(state.tools, document_.draft, from, state.cursor), context());
}

} // namespace rally86
