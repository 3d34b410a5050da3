#include "games/racing/setup/map_picker.hpp"

#include "core/text.hpp"
#include "games/racing/view/cell_legend.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

bool is_ready(const std::shared_future<Survey>& survey) {
    return survey.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

/// Such as "●●○○○".
std::string dots_for(int difficulty) {
    std::u32string dots(difficulties.most, U'○');
    std::fill_n(dots.begin(), difficulty, U'●');
    return encode(dots);
}

} // namespace

MapPicker::MapPicker(Context& context, Game game, Rules rules, const MapChoice& current,
                     std::function<void(const MapChoice&)> chosen)
    : Screen(context), game_(game), rules_(rules), chosen_(std::move(chosen)),
      seed_(current.kind == MapChoice::Kind::generated ? current.seed : context.fresh_seed()) {
    list(current);
}

void MapPicker::list(const MapChoice& current) {
    std::vector<MapChoice> choices = map_choices(game_, rules_, context().tracks, seed_);
    const auto found = std::ranges::find(choices, current);
    cursor_.set(count_of(choices), found != choices.end()
                                       ? static_cast<int>(found - choices.begin())
                                       : cursor_.selected());
    choices_ = std::move(choices);
    on_card_.reset();
}

void MapPicker::refresh() {
    if (on_card_ != selected()) {
        on_card_ = selected();
        card_ = look_up(selected(), game_, rules_, context());
    }
}

Shortcuts MapPicker::shortcuts() {
    Shortcuts table;
    cursor_.add_shortcuts(table, context());
    table.push_back({confirm_keys(), "keys.choose", [this] { choose(); }});
    if (game_ == Game::track) {
        table.push_back({{Key::r, Key::pad_west}, "keys.random_track", [this] {
                             seed_ = context().fresh_seed();
                             list({.kind = MapChoice::Kind::generated, .seed = seed_});
                         }});
    }
    table.push_back(back_shortcut());
    return table;
}

void MapPicker::choose() {
    context().play(card_.usable() ? Cue::choose : Cue::refuse);
    if (card_.usable()) {
        chosen_(selected());
        close();
    }
}

void MapPicker::update(const Input& input) {
    if (cursor_.point(input)) {
        choose();
    }
    if (context().tracks.follow()) {
        list(selected());
    }
    check_one_in_view();
    survey_card();
}

void MapPicker::survey_card() {
    if (card_.track && card_.track != surveyed_ && (!survey_.valid() || is_ready(survey_))) {
        surveyed_ = card_.track;
        survey_ = std::async(std::launch::async, survey_of, surveyed_);
    }
}

void MapPicker::check_one_in_view() {
    for (int index = cursor_.in_view().least; index <= cursor_.in_view().most; ++index) {
        const SharedEntry entry = context().tracks.listed(item(choices_, index).file);
        if (entry && !entry->is_checked()) {
            entry->checked();
            return;
        }
    }
}

void MapPicker::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const MapChoice& choice = item(choices_, index);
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
            canvas.write(row, "×", {index == cursor_.selected() ? style.ink : Colour::danger},
                         Align::right);
        } else if (!entry->shipped()) {
            canvas.write(row, "•", style, Align::right);
        }
    }
    canvas.write(row, shorten(title, row.width - 2), style);
}

/// A warning about the map, or else its description and its kinds of cell.
void MapPicker::draw_notes(Canvas& canvas) const {
    constexpr Rect notes{2, 22, screen_size.width - 4, 3};
    if (!card_.usable() || !card_.draft) {
        return;
    }
    if (!card_.problems.empty()) {
        canvas.write_lines(notes, shorten(text(card_.problems.front().in_full()), 2 * notes.width),
                           {Colour::accent});
        return;
    }
    const TrackDraft& draft = *card_.draft;
    const std::string& description = in_language(draft.description, draft.description_translations,
                                                 context().settings.language.code());
    std::vector<std::string> lines =
        wrap_text(printable(shorten(description, 3 * notes.width)), notes.width);
    if (lines.size() > 2) {
        lines = {lines[0], shorten(lines[1] + ' ' + lines[2], notes.width)};
    }
    for (int row = 0; row < count_of(lines); ++row) {
        canvas.write(notes.row(row), item(lines, row), {}, Align::centre);
    }
    draw_cell_names(canvas, notes.row(2), draft, context());
}

void MapPicker::draw(Canvas& canvas) const {
    draw_page(canvas, text(message_for("maps", game_)));
    canvas.panel({1, 2, 34, 20});
    cursor_.draw(canvas,
                 [&](int index, Rect row, Style style) { draw_row(canvas, index, row, style); });
    constexpr Rect card{36, 2, 41, 20};
    draw_map_card(canvas, card, card_, context());
    if (card_.track && card_.track == surveyed_ && is_ready(survey_)) {
        canvas.write(card.row(card.height - 2),
                     text("map.difficulty", dots_for(survey_.get().difficulty)), {Colour::accent},
                     Align::centre);
    }
    if (on_card_ && on_card_->kind == MapChoice::Kind::file) {
        canvas.write(card.row(card.height - 1),
                     ' ' + shorten(shown(on_card_->file.filename()), card.width - 6) + ' ',
                     {Colour::dim}, Align::centre);
    }
    draw_notes(canvas);

    constexpr int width = screen_size.width - 4;
    canvas.write(Point{2, 26}, text("maps.folder"), {Colour::dim});
    canvas.write_lines({2, 27, width, 2},
                       shorten(shown(context().store.folders().user_tracks()), 3 * width / 2),
                       {Colour::dim});
}

} // namespace rally86
