#include "games/editor/editor_screen.hpp"

#include "core/text.hpp"
#include "games/editor/palette.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

EditorScreen::EditorScreen(Context& context, const std::optional<Path>& file, TestDrive test_drive)
    : Screen(context,
             {.tune = false, .typing = true, .right_button = true, .seating = Seating::solo}),
      document_(file ? Document::open(context.store, *file) : Document::latest(context.store)),
      test_drive_(std::move(test_drive)) {
    show_document();
}

Shortcuts EditorScreen::shortcuts() {
    constexpr Listed in_help = Listed::in_help;
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.cursor", [this](Point step) {
        move_to(cursor_ + (repeating_ && held_step_ != Point{} ? held_step_ : step));
    });
    for (Shortcut& arrow : table) {
        arrow.listed = in_help;
    }
    const auto widen = [this](int step) {
        return [this, step] { tools_.width = brush_widths.clamp(tools_.width + step); };
    };
    const auto back = [this] { stroke_ ? lift() : open_menu(); };
    table.insert(
        table.end(),
        {
            {{Key::enter, Key::numpad_enter, Key::pad_south},
             stroke_ ? "keys.done" : "keys.draw",
             [this] { stroke_ ? release_tool() : press_tool(); }},
            {{Key::tab, Key::pad_west},
             "keys.tools",
             [this] {
                 lift();
                 open<PaletteScreen>(tools_);
             }},
            {{Key::f5, ctrl(Key::t), Key::right_shoulder}, "keys.test_drive", [this] { drive(); }},
            {{Key::escape, Key::pad_start, Key::pad_east},
             stroke_ ? "keys.cancel" : "keys.menu",
             back},

            {{ctrl(Key::s), Key::f2}, "keys.save", [this] { save(); }, in_help},
            {{ctrl(Key::o), Key::f3}, "keys.open", [this] { open_file_list(); }, in_help},
            {{ctrl(Key::n)}, "keys.new_map", [this] { open_new_menu(); }, in_help},
            {{ctrl(Key::p), Key::f4}, "keys.properties", [this] { open_properties(); }, in_help},
            {{Key::page_up}, "keys.brush_width", widen(1), in_help},
            {{Key::page_down}, "keys.brush_width", widen(-1), in_help},
            {{Key::backspace},
             "keys.rub_out",
             [this] {
                 move_to(cursor_ - Point{1, 0});
                 const Point at = cursor_;
                 type(sign::road);
                 move_to(at);
             },
             in_help,
             true},
            {{Key::home}, "keys.ends", [this] { move_to({0, cursor_.y}); }, in_help},
            {{Key::end}, "keys.ends", [this] { move_to({screen_size.width, cursor_.y}); }, in_help},
        });
    add_undo_keys(table, context(), stepper());
    return table;
}

bool EditorScreen::take(const Press& press) {
    repeating_ = press.repeat;
    if (press.typed != 0) {
        type(press.typed);
    }
    return press.typed != 0;
}

void EditorScreen::update(const Input& input) {
    move_to(cursor_);
    for (const MouseSignal& mouse : input.mouse) {
        if (context().transitions.empty()) {
            point(mouse);
        }
    }
    const auto held = [&](Key key, Key on_gamepad) {
        return input.keyboard.has(key) ||
               std::ranges::any_of(input.gamepads,
                                   [&](const KeySet& keys) { return keys.has(on_gamepad); });
    };
    held_step_ = Pad{held(Key::left, Key::pad_left), held(Key::right, Key::pad_right),
                     held(Key::up, Key::pad_up), held(Key::down, Key::pad_down)}
                     .step();
}

void EditorScreen::move_to(Point cell) {
    const Size size = document_.draft.size();
    const Point from = std::exchange(
        cursor_, {Range{0, size.width - 1}.clamp(cell.x), Range{0, size.height - 1}.clamp(cell.y)});
    if (stroke_ && tools_.tool == Tool::brush && from != cursor_) {
        apply(from);
    }
}

void EditorScreen::apply(Point from) {
    Toolbox eraser = tools_;
    eraser.ink = Ink::wall;
    use_tool(stroke_ && stroke_->erases ? eraser : tools_, document_.draft, from, cursor_);
}

void EditorScreen::press_tool(bool erases) {
    lift();
    move_to(cursor_);
    stroke_ = {cursor_, erases};
    if (tools_.tool == Tool::label) {
        ask_for_label();
    } else if (tools_.tool == Tool::brush || !tools_.drags()) {
        apply(cursor_);
    }
    if (!tools_.drags()) {
        lift();
    }
    context().play(Cue::move);
}

void EditorScreen::release_tool() {
    if (stroke_ && tools_.tool != Tool::brush) {
        apply(stroke_->from);
    }
    lift();
}

void EditorScreen::lift() {
    stroke_.reset();
    document_.commit();
}

void EditorScreen::type(char32_t character) {
    lift();
    move_to(cursor_);
    if (const auto mark = map_sign(character)) {
        put(document_.draft, cursor_, *mark);
        document_.commit();
        move_to(cursor_ + Point{1, 0});
    } else {
        context().play(Cue::refuse);
        context().notices.show_now(Message{"editor.not_a_sign", describe(character)});
    }
}

void EditorScreen::point(const MouseSignal& mouse) {
    const TrackDraft& draft = document_.draft;
    const Point cell = mouse.cell - EditorView::origin(draft);
    const bool on_map = Rect{0, 0, draft.size().width, draft.size().height}.contains(cell);
    if (on_map || stroke_) {
        move_to(cell);
    }
    switch (mouse.action) {
    case MouseAction::move: break;
    case MouseAction::left_up:
    case MouseAction::right_up:
        // A line or a box is dragged, or else its second end is clicked.
        if (stroke_ && (tools_.tool == Tool::brush || stroke_->from != cursor_)) {
            release_tool();
        }
        break;
    case MouseAction::wheel_up:
    case MouseAction::wheel_down:
        tools_.width =
            brush_widths.clamp(tools_.width + (mouse.action == MouseAction::wheel_up ? 1 : -1));
        break;
    case MouseAction::left_down:
    case MouseAction::right_down:
        if (stroke_ && tools_.tool != Tool::brush) {
            release_tool();
        } else if (on_map) {
            press_tool(mouse.action == MouseAction::right_down);
        } else if (mouse.cell.y == 0) {
            open<PaletteScreen>(tools_);
        } else if (mouse.cell.y == bottom_row.y) {
            open_menu();
        }
        break;
    }
}

void EditorScreen::ask_for_label() {
    const Label* old = label_at(document_.draft, cursor_);
    const int room = document_.draft.size().width - (old != nullptr ? old->at.x : cursor_.x);
    const auto show = [this, before = document_.draft.labels](const std::string& words) {
        document_.draft.labels = before;
        set_label(document_.draft, cursor_, words);
    };
    const auto finish = [this, show](const std::string& words) {
        show(words);
        document_.commit();
    };
    open<TextEntry>(TextEntry::Request{Message{"tool.label"}, old != nullptr ? old->text : "",
                                       std::max(room, 1), finish, show});
}

HistoryStepper EditorScreen::stepper() {
    return [this](HistoryStep step) {
        lift();
        const bool taken = document_.go(step);
        move_to(cursor_);
        return taken;
    };
}

void EditorScreen::drive() {
    lift();
    document_.keep_draft();
    const auto& [track, problems] = view_.checked(document_.draft);
    if (track) {
        context().open(test_drive_(context(), track));
    } else {
        context().play(Cue::refuse);
        context().notices.show_now(Message{"editor.mend_first"});
    }
}

void EditorScreen::draw(Canvas& canvas) const {
    const TrackDraft& draft = document_.draft;
    const Point cursor{std::min(cursor_.x, draft.size().width - 1),
                       std::min(cursor_.y, draft.size().height - 1)};
    const Point from = stroke_ && tools_.tool != Tool::brush ? stroke_->from : cursor;
    view_.draw(canvas, document_, tools_, cursor, cells_under(tools_, draft, from, cursor),
               context());
}

} // namespace rally86
