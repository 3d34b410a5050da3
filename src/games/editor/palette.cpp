#include "games/editor/palette.hpp"

namespace rally86 {

PaletteScreen::PaletteScreen(Context& context, Toolbox& tools)
    : MenuScreen(context, {.overlay = true}), tools_(&tools) {
    select(static_cast<int>(tools.tool));
}

MenuItems PaletteScreen::items() {
    MenuItems entries;
    for (const Tool tool : all_of<Tool>()) {
        entries.push_back({.label = message_for("tool", tool),
                           .choose =
                               [this, tool] {
                                   tools_->tool = tool;
                                   close();
                               },
                           .description = message_for("tool.note", tool)});
    }
    entries = numbered(std::move(entries));
    entries.push_back(set_apart(
        with_description(choice_item("editor.ink", tools_->ink), Message{"editor.ink.note"})));
    entries.push_back(with_description(number_item("editor.width", tools_->width, brush_widths),
                                       Message{"editor.width.note"}));
    entries.push_back(
        with_description(number_item("editor.checkpoint", tools_->checkpoint, checkpoint_numbers),
                         Message{"editor.checkpoint.note"}));
    return entries;
}

Shortcuts PaletteScreen::shortcuts() {
    Shortcuts table = MenuScreen::shortcuts();
    table.back().chords.insert(table.back().chords.end(), {Key::tab, Key::pad_west});
    return table;
}

void PaletteScreen::draw(Canvas& canvas) const {
    const Rect box{16, 4, 46, 21};
    canvas.panel(box, text("editor.tools"));
    draw_menu(canvas);
    draw_description(canvas, {box.x + 2, box.y + 16, box.width - 4, 3});
}

} // namespace rally86
