#include "games/racing/setup/map_picker.hpp"

#include "core/text.hpp"
#include "games/racing/view/cell_legend.hpp"
#include "screen/shipped_texts.hpp"
#include "screen/widgets/dialog.hpp"
#include "screen/widgets/map_view.hpp"
#include "screen/widgets/sharing.hpp"
#include "screen/widgets/trophy.hpp"

namespace rally86 {

namespace {

std::string heading_of(const TrackFolder& folder, const Context& context) {
    return folder.is_pack ? title_of(folder, context.settings.language)
                          : context.text(folder.shipped ? "maps.shipped" : "maps.own");
}

/// Such as "●●○○○".
std::string dots_for(int difficulty) {
    std::u32string dots(difficulties.most, U'○');
    std::fill_n(dots.begin(), difficulty, U'●');
    return encode(dots);
}

} // namespace

MapPicker::MapPicker(Context& context, Game game, Rules rules, int speed, const MapChoice& current,
                     std::function<void(const MapChoice&)> chosen)
    : ListScreen(context, {2, 3, 32, 18}, chosen ? "keys.choose" : "keys.share"), game_(game),
      rules_(rules), speed_(speed), chosen_(std::move(chosen)),
      seed_(current.kind == MapChoice::Kind::generated ? current.seed : context.fresh_seed()) {
    list(current);
}

// The files among the choices are in the order of the library's folders.
std::vector<MapPicker::Row> MapPicker::rows_for(std::vector<MapChoice> choices) const {
    std::vector<Row> rows;
    rows.reserve(choices.size() + context().tracks.folders().size());
    auto next = choices.begin();
    if (next->kind != MapChoice::Kind::file) {
        rows.push_back({*next++});
    }
    int headings = 0;
    for (const TrackFolder& folder : context().tracks.folders()) {
        const std::size_t before = rows.size();
        for (const SharedEntry& entry : folder.entries) {
            if (next == choices.end() || next->file.native() != entry->path().native()) {
                continue;
            }
            if (rows.size() == before) {
                rows.push_back({{}, heading_of(folder, context())});
                ++headings;
            }
            rows.push_back({std::move(*next++)});
        }
    }
    if (next != choices.end()) {
        rows.push_back({*next});
    }
    if (headings == 1) {
        std::erase_if(rows, [](const Row& row) { return row.heading.has_value(); });
    }
    return rows;
}

void MapPicker::list(const MapChoice& current) {
    rows_ = rows_for(map_choices(game_, rules_, context().tracks, seed_));
    if (const std::vector<SharedZip> zips = zips_.waiting(context()); !zips.empty()) {
        rows_.push_back({{}, text("install.zips")});
        for (const SharedZip& zip : zips) {
            rows_.push_back({.choice = {MapChoice::Kind::file, zip->mod.source}, .zip = zip});
        }
    }
    const auto found = std::ranges::find_if(
        rows_, [&](const Row& row) { return !row.heading && row.choice == current; });
    set_rows(count_of(rows_),
             found != rows_.end() ? static_cast<int>(found - rows_.begin()) : selected());
    on_card_.reset();
}

void MapPicker::refresh() {
    if (on_card_ != selected_map()) {
        on_card_ = selected_map();
        card_ = selected_zip() ? ChosenMap{} : look_up(selected_map(), game_, rules_, context());
    }
}

Shortcuts MapPicker::shortcuts() {
    Shortcuts table = ListScreen::shortcuts();
    if (!has_default_map(game_)) {
        table.insert(table.end() - 1,
                     {{Key::r, Key::gamepad_west}, "keys.random_track", [this] {
                          seed_ = context().fresh_seed();
                          list({.kind = MapChoice::Kind::generated, .seed = seed_});
                      }});
    }
    if (context().file_exchange && chosen_ && !selected_zip()) {
        table.insert(table.end() - 1,
                     {{Key::tab, Key::right_shoulder}, "keys.share", [this] { share(); }});
    }
    return table;
}

void MapPicker::choose() {
    if (selected_zip()) {
        offer_zip(*selected_zip(), context(), [this](const Path& place) { show_installed(place); });
        return;
    }
    if (!chosen_) {
        share();
        return;
    }
    context().play(card_.usable() ? Cue::choose : Cue::refuse);
    if (card_.usable()) {
        chosen_(selected_map());
        close();
    }
}

void MapPicker::show_installed(const Path& place) {
    const auto& entries = context().tracks.entries();
    const auto first = std::ranges::find_if(entries, [&](const SharedEntry& entry) {
        return lies_in(entry->path(), place) && entry->suits(game_);
    });
    list({MapChoice::Kind::file, first != entries.end() ? (*first)->path() : place});
}

void MapPicker::share() {
    MenuItems items = card_.draft ? sharing_items(*card_.draft, context()) : MenuItems{};
    if (const SharedEntry entry = context().tracks.listed(selected_map().file);
        entry && !entry->shipped()) {
        const auto remove = [this, path = entry->path()] { context().store.remove(path); };
        items.push_back({Message{"share.delete"}, [this, remove] {
                             confirm(context(), Message{"share.delete.question"},
                                     "replays.delete.yes", remove);
                         }});
    }
    items.push_back(set_apart({Message{"menu.back"}, [] {}}));
    open<Dialog>(Message::literal(shorten(card_.title, 40)), std::move(items));
}

void MapPicker::update(const Input& /*input*/) {
    if (context().tracks.poll() || zips_.read_next(context())) {
        list(selected_map());
    }
    check_one_in_view();
    survey_card();
}

void MapPicker::survey_card() {
    if (card_.track && card_.track != surveyed_ && (!survey_.valid() || is_ready(survey_))) {
        surveyed_ = card_.track;
        survey_ = context().start_job([track = surveyed_] { return survey_of(track); });
    }
}

void MapPicker::check_one_in_view() {
    for (int index = rows_in_view().least; index <= rows_in_view().most; ++index) {
        if (const Row& row = item(rows_, index);
            !row.zip &&
            medals_.look_at(context().tracks.listed(row.choice.file), context().store)) {
            return;
        }
    }
}

void MapPicker::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const auto& [choice, heading, zip] = item(rows_, index);
    if (heading) {
        draw_heading(canvas, row, *heading, style);
        return;
    }
    if (zip) {
        draw_zip_row(canvas, row, *zip, style, context());
        return;
    }
    std::string title =
        text(choice.kind == MapChoice::Kind::generated ? Message{"map.random"}
                                                       : message_for("map.default", rules_));
    if (choice.kind == MapChoice::Kind::file) {
        const SharedEntry listed = context().tracks.listed(choice.file);
        const SharedEntry entry = listed ? listed : context().tracks.at(choice.file);
        const auto& draft = entry->draft();
        title =
            draft ? title_of(*draft, context().settings.language) : shown(choice.file.filename());
        if (entry->is_checked() && !entry->checked().track) {
            canvas.write(row, "×", {index == selected() ? style.ink : Colour::danger},
                         Align::right);
        } else if (!entry->shipped()) {
            canvas.write(row, "+", style, Align::right);
        }
        if (const auto won = medals_.medal_of(entry)) {
            draw_medal(canvas, {row.x, row.y, row.width - 2, 1}, won->medal, style);
        }
    }
    canvas.write(row, shorten(title, row.width - 4), style);
}

/// A warning about the map, or else its description and its kinds of cell.
void MapPicker::draw_notes(Canvas& canvas) const {
    constexpr Rect notes{2, 22, screen_size.width - 4, 3};
    if (selected_zip()) {
        canvas.write_lines(notes, text(advice_on(*selected_zip())), {Colour::accent},
                           Align::centre);
    }
    if (!card_.usable() || !card_.draft) {
        return;
    }
    if (!card_.problems.empty()) {
        canvas.write_lines(notes, shorten(text(card_.problems.front().in_full()), 2 * notes.width),
                           {Colour::accent});
        return;
    }
    const TrackDraft& draft = *card_.draft;
    const std::string description =
        translate(draft.description, draft.description_translations, context().settings.language);
    const std::vector<std::string> lines =
        wrap_within(printable(shorten(description, 3 * notes.width)), {notes.width, 2});
    for (int row = 0; row < count_of(lines); ++row) {
        canvas.write(notes.row(row), item(lines, row), {}, Align::centre);
    }
    draw_cell_names(canvas, notes.row(2), draft, context());
}

std::optional<Help> MapPicker::help() const {
    return help_with_folder("maps", context().store.folders().user_tracks(), context());
}

void MapPicker::draw(Canvas& canvas) const {
    draw_page(canvas, text(message_for("maps", game_)));
    canvas.panel({1, 2, 34, 20});
    draw_list(canvas);
    constexpr Rect card{36, 2, 41, 20};
    if (selected_zip()) {
        draw_zip_card(canvas, card, *selected_zip(), context());
    } else {
        draw_map_card(canvas, card, card_, speed_, context());
    }
    if (card_.track && card_.track == surveyed_ && is_ready(survey_)) {
        canvas.write(card.row(card.height - 2),
                     text("map.difficulty", dots_for(survey_.get().difficulty)), {Colour::accent},
                     Align::centre);
    }
    // Whoever has to mend a broken map needs to know its file.
    if (on_card_ && on_card_->kind == MapChoice::Kind::file && !card_.problems.empty()) {
        canvas.write(card.row(card.height - 1),
                     ' ' + shorten(shown(on_card_->file.filename()), card.width - 6) + ' ',
                     {Colour::dim}, Align::centre);
    }
    draw_notes(canvas);
    draw_note(canvas, "maps.folder", context());
}

} // namespace rally86
