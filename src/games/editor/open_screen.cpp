#include "games/editor/open_screen.hpp"

#include "core/text.hpp"
#include "screen/map_view.hpp"

namespace rally86 {

OpenScreen::OpenScreen(Context& context, std::function<void(const Path&)> chosen)
    : Screen(context), chosen_(std::move(chosen)) {
    context.tracks.refresh();
    entries_ = context.tracks.entries();
    std::erase_if(entries_, [](const SharedEntry& entry) { return !entry->draft(); });
    cursor_.set(count_of(entries_), 0);
}

Shortcuts OpenScreen::shortcuts() {
    Shortcuts table;
    cursor_.add_shortcuts(table, context());
    table.push_back({confirm_keys(), "keys.open", [this] { choose(); }});
    table.push_back(back_shortcut());
    return table;
}

void OpenScreen::choose() {
    close();
    if (!entries_.empty()) {
        chosen_(item(entries_, cursor_.selected())->path());
    }
}

void OpenScreen::update(const Input& input) {
    if (cursor_.point(input)) {
        choose();
    }
}

void OpenScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("editor.open"));
    canvas.panel({1, 2, 34, 25});
    cursor_.draw(canvas, [&](int index, Rect row, Style style) {
        const TrackEntry& entry = *item(entries_, index);
        const TrackDraft& draft = entry.draft().value();
        canvas.write(row, shorten(title_of(draft, context().settings.language), row.width - 2),
                     style);
        canvas.write(row, entry.shipped() ? "" : "•", style, Align::right);
        if (index == cursor_.selected()) {
            const Rect card{36, 2, 41, 17};
            canvas.panel(card, shorten(shown(entry.path().filename()), card.width - 6));
            draw_thumbnail(canvas, card.inset(1, 1), draft);
            canvas.write_lines({card.x + 1, card.bottom() + 1, card.width - 2, 3},
                               entry.shipped() ? text("editor.shipped") : "", {Colour::dim},
                               Align::centre);
        }
    });
}

} // namespace rally86
