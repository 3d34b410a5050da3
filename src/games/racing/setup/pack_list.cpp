#include "games/racing/setup/pack_list.hpp"

#include "core/text.hpp"
#include "games/racing/maps/pack_card.hpp"
#include "games/racing/mods/pack_sharing.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "screen/widgets/sharing.hpp"
#include "screen/widgets/trophy.hpp"

#include <fmt/format.h>

namespace rally86 {

PackList::PackList(Context& context, const Path& current,
                   std::function<void(const Path&)> on_chosen)
    : ListScreen(context, {2, 3, 32, 18}, on_chosen ? "keys.choose" : "keys.share"),
      on_chosen_(std::move(on_chosen)) {
    make_private_folder(context.store.folders().user_tracks()); // The help names it.
    context.tracks.refresh();
    list(current);
}

void PackList::add_rows(std::string_view heading, std::vector<Row> rows) {
    if (!rows.empty()) {
        rows_.push_back({text(heading)});
        std::ranges::move(rows, std::back_inserter(rows_));
    }
}

void PackList::list(const Path& path) {
    const Winnings winnings = load_winnings(context().store, context().tracks);
    next_in_career_ = next_in_career(winnings, context().tracks);
    std::vector<Row> career;
    std::vector<Row> others;
    for (const TrackFolder* folder : packs_in(context().tracks)) {
        const bool in_career = is_in_career(*folder);
        (in_career ? career : others)
            .push_back({title_of(*folder, context().settings.language), folder->path,
                        winnings.trophy_of(pack_id(*folder)), in_career});
    }
    for (const SharedEntry& entry : context().tracks.entries()) {
        if (!entry->shipped() && is_archive_name(entry->path())) {
            const std::string name = shown(entry->path().filename());
            others.push_back({.title = name,
                              .path = entry->path(),
                              .pack = Pack{.title = name, .problems = entry->checked().problems}});
        }
    }
    std::vector<Row> zips;
    for (const SharedZip& zip : zips_.waiting(context())) {
        zips.push_back({.title = {}, .path = zip->mod.source, .zip = zip});
    }
    rows_.clear();
    add_rows("game.career", std::move(career));
    add_rows("packs.others", std::move(others));
    add_rows("install.zips", std::move(zips));
    const auto found = path.empty() ? rows_.end() : std::ranges::find(rows_, path, &Row::path);
    set_rows(count_of(rows_),
             found != rows_.end() ? static_cast<int>(found - rows_.begin()) : selected());
}

void PackList::load_pack_of(Row& row) {
    const TrackFolder* folder = find_pack(row.path, context().tracks);
    row.pack = folder != nullptr
                   ? pack_of(*folder, context().tracks, context().settings.language)
                   : Pack{.title = row.title, .problems = {{Message{"problem.empty_pack"}}}};
    const auto [fitting, unfit] =
        unfinished_series(Event::championship, &*row.pack, Venue::home, context());
    row.races_run = fitting ? count_of(fitting->progress.legs) : 0;
    row.unfit_save = unfit && !fitting ? std::optional{unfit->reason} : std::nullopt;
}

std::optional<int> PackList::next_step() const {
    const auto next = std::ranges::find(rows_, next_in_career_, &Row::path);
    return next_in_career_ && next != rows_.end()
               ? std::optional{static_cast<int>(next - rows_.begin())}
               : std::nullopt;
}

void PackList::refresh() {
    if (selected_row() != nullptr && selected_row()->needs_loading()) {
        load_pack_of(item(rows_, selected()));
    }
}

Shortcuts PackList::shortcuts() {
    Shortcuts table = ListScreen::shortcuts();
    if (on_chosen_ && selected_row() != nullptr && !selected_row()->zip) {
        table.insert(table.end() - 1,
                     {{Key::tab, Key::right_shoulder}, "keys.share", [this] { share(); }});
    }
    return table;
}

void PackList::choose() {
    const Row* row = selected_row();
    if (row != nullptr && row->zip) {
        offer_zip(*row->zip, context(), [this](const Path& place) { list(place); });
    } else if (row != nullptr && !on_chosen_) {
        share();
    } else if (row != nullptr && row->pack.value().usable()) {
        context().play(Cue::choose);
        on_chosen_(row->path);
        close();
    } else {
        context().play(Cue::refuse);
    }
}

void PackList::share() {
    context().open(pack_sharing_menu(selected_row()->path, context()));
}

void PackList::update(const Input& /*input*/) {
    if (context().tracks.poll() || zips_.read_next(context())) {
        list(selected_row() != nullptr ? selected_row()->path : Path{});
    }
    for (int index = rows_in_view().least; index <= rows_in_view().most; ++index) {
        if (Row& row = item(rows_, index); row.needs_loading()) {
            load_pack_of(row);
            break;
        }
    }
}

void PackList::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const Row& listed = item(rows_, index);
    if (listed.path.empty()) {
        draw_heading(canvas, row, listed.title, style);
        return;
    }
    if (listed.zip) {
        draw_zip_row(canvas, {row.x + 2, row.y, row.width - 2, 1}, *listed.zip, style, context());
        return;
    }
    const std::string progress =
        listed.races_run > 0 ? fmt::format(" {}/{}  ", listed.races_run, listed.pack->races.size())
                             : "  ";
    canvas.write(row,
                 shorten((index == next_step() ? "▶ " : "  ") + listed.title,
                         row.width - width_of(progress)),
                 style);
    canvas.write(row, progress, style, Align::right);
    if (listed.pack && !listed.pack->usable()) {
        canvas.write(row, "×", {index == selected() ? style.ink : Colour::danger}, Align::right);
    } else if (listed.trophy) {
        draw_medal(canvas, row, listed.trophy->metal, style);
    }
}

/// A warning about the selected pack, or else what to do next.
Message PackList::advice() const {
    if (const Row* row = selected_row(); row != nullptr && row->zip) {
        return advice_on(*row->zip);
    }
    if (const Row* row = selected_row(); row != nullptr && row->unfit_save) {
        return *row->unfit_save;
    }
    if (const Row* row = selected_row();
        row != nullptr && row->pack && row->pack->usable() && !row->pack->problems.empty()) {
        return row->pack->problems.front().in_full();
    }
    if (const auto next = next_step()) {
        return Message{"packs.next_step", item(rows_, *next).title};
    }
    return Message{std::ranges::any_of(rows_, &Row::in_career) ? "packs.career_won"
                                                               : "problem.no_packs"};
}

void PackList::draw_card(Canvas& canvas, const Row& row) const {
    constexpr Rect card{36, 2, 41, 20};
    if (row.zip) {
        draw_zip_card(canvas, card, *row.zip, context());
        return;
    }
    const Pack& pack = row.pack.value();
    draw_pack_card(canvas, card, pack, context(), pack.usable() ? small_trophy_size.height : 0);
    if (!pack.usable()) {
        return;
    }
    const Point corner{card.x + 2, card.bottom() - 1 - small_trophy_size.height};
    const Colour colour = row.trophy ? colour_of(row.trophy->metal) : Colour::dim;
    draw_small_trophy(canvas, corner, row.trophy ? colour : Colour::faint);
    const Rect words{corner.x + small_trophy_size.width + 1, corner.y + 1, 29, 2};
    canvas.write(
        words, text(row.trophy ? message_for("trophy", row.trophy->metal) : Message{"trophy.none"}),
        {colour});
    if (row.trophy && row.trophy->restarts > 0) {
        canvas.write(words.row(1), text("standings.restarts", row.trophy->restarts), {Colour::dim});
    }
}

std::optional<Help> PackList::help() const {
    return help_with_folder("championship", context().store.folders().user_tracks(), context());
}

void PackList::draw(Canvas& canvas) const {
    draw_page(canvas, text("packs.title"));
    canvas.panel({1, 2, 34, 20});
    draw_list(canvas);

    if (const Row* row = selected_row(); row != nullptr && (row->pack || row->zip)) {
        draw_card(canvas, *row);
    }
    canvas.write_lines({2, 23, 74, 2}, shorten(text(advice()), 120), {Colour::accent},
                       Align::centre);
    draw_note(canvas, "packs.folder", context());
}

} // namespace rally86
