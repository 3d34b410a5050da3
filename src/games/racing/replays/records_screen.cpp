#include "games/racing/replays/records_screen.hpp"

#include "core/text.hpp"
#include "screen/shipped_texts.hpp"
#include "screen/widgets/map_view.hpp"
#include "screen/widgets/new_record.hpp"
#include "track/fingerprint.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// The title of each shipped map, by its name in any language. The first release stored only the
/// name in the language that was in use.
std::map<std::string, std::string> shipped_maps_by_name(Context& context) {
    std::map<std::string, std::string> titles;
    context.tracks.refresh();
    for (const SharedEntry& entry : context.tracks.entries()) {
        if (entry->shipped() && entry->draft()) {
            const TrackDraft& draft = *entry->draft();
            const std::string title = title_of(draft, context.settings.language);
            titles[draft.name] = title;
            for (const auto& translation : draft.name_translations) {
                titles[translation.second] = title;
            }
        }
    }
    return titles;
}

bool is_named(const TrackDraft& draft, const std::string& name) {
    return draft.name == name ||
           std::ranges::any_of(draft.name_translations,
                               [&](const auto& translation) { return translation.second == name; });
}

/// True if there are maps of a table's name, and none of them has the cells that it was set on.
bool is_earlier_layout(const RecordKey& key, const std::string& name, const TrackLibrary& library) {
    bool has_namesake = false;
    for (const SharedEntry& entry : library.entries()) {
        if (!entry->draft() || !is_named(*entry->draft(), name)) {
            continue;
        }
        const SharedTrack& track = entry->checked().track;
        if (track && fingerprint(*track) == key.cells) {
            return false;
        }
        has_namesake = true;
    }
    return has_namesake;
}

} // namespace

RecordsScreen::RecordsScreen(Context& context) : ListScreen(context, {2, 4, 42, 22}) {
    const auto shipped_titles = shipped_maps_by_name(context);
    for (StoredTable& stored : load_all_records(context.store)) {
        if (const auto key = read_record_key(stored.id)) {
            std::string title = printable(
                translate(stored.title, stored.title_translations, context.settings.language));
            if (stored.title.empty()) {
                title = text(message_for("map.default", key->rules));
            } else if (stored.title_translations.empty() && shipped_titles.contains(stored.title)) {
                title = shipped_titles.at(stored.title);
            }
            tables_.push_back({*key, title, is_earlier_layout(*key, stored.title, context.tracks),
                               std::move(stored.records)});
        }
    }
    std::ranges::sort(tables_, {}, [](const Table& table) {
        return std::tuple{name_of(table.key.event), table.title, table.is_earlier_layout,
                          table.key.speed, table.key.goal};
    });
    set_rows(count_of(tables_), 0);
}

void RecordsScreen::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const auto& [key, title, is_earlier, records] = item(tables_, index);
    const std::string mark = is_earlier ? ' ' + text("records.earlier.mark") : "";
    canvas.write(row, text(message_for("game.short", key.event)), style);
    canvas.write(row.corner() + Point{7, 0}, shorten(title, 24 - width_of(mark)) + mark, style);
    canvas.write(row, fmt::format("{}  {:>5}", key.speed, key.goal), style, Align::right);
}

void RecordsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.records"));
    if (tables_.empty()) {
        canvas.write_lines(whole_screen.centred({56, 4}), text("records.none"), {Colour::dim},
                           Align::centre);
        return;
    }
    canvas.panel({1, 2, 44, 25});
    canvas.write(Rect{3, 3, 40, 1}, text("records.columns"), {Colour::dim}, Align::right);
    draw_list(canvas);

    const Table& table = item(tables_, selected());
    const Rect card{46, 2, 31, 16};
    canvas.panel(card, shorten(table.title, card.width - 6));
    canvas.write(card.row(2), text("records.rules", message_for("setup.rules", table.key.rules)),
                 {Colour::dim}, Align::centre);
    draw_records(canvas, {card.x + 1, card.y + 4, card.width - 3, records_in_a_table},
                 table.records, context(), [](int time) { return time_text(time); });
    if (table.is_earlier_layout) {
        canvas.write_lines({card.x + 1, card.y + card.height + 1, card.width - 2, 6},
                           text("records.earlier"), {Colour::dim});
    }
}

} // namespace rally86
