#include "screen/options/drop_ins_screen.hpp"

#include "core/text.hpp"
#include "screen/widgets/problem_list.hpp"
#include "screen/widgets/sharing.hpp"

namespace rally86 {

DropInsScreen::DropInsScreen(Context& context) : ListScreen(context, {2, 3, 26, 18}) {
    make_private_folder(context.store.folders().languages());
    make_private_folder(context.store.folders().themes());
}

void DropInsScreen::draw_card(Canvas& canvas, const DropIn& file) const {
    constexpr Rect card{30, 2, 47, 20};
    canvas.panel(card, shorten(shown(file.path.filename()), card.width - 6),
                 file.usable() ? Colour::frame : Colour::danger);
    const Rect inside = card.inset(2, 2);
    canvas.write(inside, text(file.usable() ? "drop_ins.usable" : "drop_ins.broken"),
                 {file.usable() ? Colour::good : Colour::danger});
    draw_problems(canvas, {inside.x, inside.y + 2, inside.width, inside.height - 1}, file.problems,
                  context());
}

void DropInsScreen::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const DropIn& file = item(files(), index);
    const Path name = file.path.parent_path().filename() / file.path.filename();
    canvas.write(row, shorten(shown(name), row.width - 2), style);
    const char* remarks = file.problems.empty() ? "✓" : "!";
    canvas.write(row, file.usable() ? remarks : "×", style, Align::right);
}

void DropInsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("drop_ins.title"));
    if (files().empty()) {
        canvas.write_lines(whole_screen.centred({60, 8}),
                           text(context().fitting_key("drop_ins.none")), {}, Align::centre);
    } else {
        canvas.panel({1, 2, 28, 20});
        draw_list(canvas);
        draw_card(canvas, item(files(), selected()));
    }
    const Folders& folders = context().store.folders();
    draw_file_places(canvas, 23, "drop_ins.folders", {folders.languages(), folders.themes()},
                     context());
}

} // namespace rally86
