#include "games/editor/open_screen.hpp"

#include "core/text.hpp"
#include "screen/widgets/thumbnail.hpp"

namespace rally86 {

namespace {

/// What the list and its card show of a choice.
struct Listing {
    /// Null for a file that is too broken to hold a map.
    const TrackDraft* draft = nullptr;
    Path file;
    std::string mark;
    std::string note;
};

Listing listing_of(const WaitingDraft& waiting, const Context& context) {
    return {&waiting.work.draft, waiting.work.file, context.text("editor.draft"),
            context.text("editor.draft.note", date_of(waiting.path))};
}

Listing listing_of(const SharedEntry& entry, const Context& context) {
    if (!entry->draft()) {
        return {nullptr, entry->path(), "×",
                context.text(entry->checked().problems.front().in_full())};
    }
    return {&entry->draft().value(), entry->path(), entry->shipped() ? "" : "•",
            entry->shipped() ? context.text("editor.shipped") : ""};
}

void draw_card(Canvas& canvas, const Listing& listing, Look look) {
    constexpr Rect card{36, 2, 41, 17};
    constexpr Rect note{card.x + 1, card.bottom() + 1, card.width - 2, 7};
    canvas.panel(card, shorten(shown(listing.file.filename()), card.width - 6));
    if (listing.draft != nullptr) {
        draw_thumbnail(canvas, card.inset(1, 1), *listing.draft, look);
    }
    canvas.write_lines(note, shorten(listing.note, note.width * 4), {Colour::dim}, Align::centre);
}

} // namespace

OpenScreen::OpenScreen(Context& context, std::function<void(const Choice&)> chosen)
    : ListScreen(context, {2, 3, 32, 23}, "keys.open"), chosen_(std::move(chosen)) {
    context.tracks.refresh();
    std::ranges::move(waiting_drafts(context.store), std::back_inserter(choices_));
    std::ranges::copy(context.tracks.entries(), std::back_inserter(choices_));
    set_rows(count_of(choices_), 0);
}

void OpenScreen::choose() {
    close();
    if (!choices_.empty()) {
        chosen_(item(choices_, selected()));
    }
}

void OpenScreen::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const Listing listing = std::visit(
        [&](const auto& choice) { return listing_of(choice, context()); }, item(choices_, index));
    const std::string title = listing.draft != nullptr
                                  ? title_of(*listing.draft, context().settings.language)
                                  : shown(listing.file.filename());
    canvas.write(row,
                 shorten(title.empty() ? text("editor.untitled") : title,
                         row.width - width_of(listing.mark) - 1),
                 style);
    canvas.write(row, listing.mark, style, Align::right);
    if (index == selected()) {
        draw_card(canvas, listing, context().settings.theme.look);
    }
}

void OpenScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("editor.open"));
    canvas.panel({1, 2, 34, 25});
    draw_list(canvas);
}

} // namespace rally86
