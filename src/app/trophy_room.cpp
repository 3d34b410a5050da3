#include "app/trophy_room.hpp"

#include "app/catalog.hpp"
#include "core/text.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/setup/setup_screen.hpp"
#include "screen/widgets/map_view.hpp"
#include "screen/widgets/trophy.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

Message best_of(const CatalogEntry& game, Store& store) {
    const auto [tables, best] = game.best.value();
    std::vector<int> values;
    for (const StoredTable& table : load_all_records(store, tables)) {
        if (!table.records.empty()) {
            values.push_back(table.records.front().value);
        }
    }
    if (values.empty()) {
        return Message::literal("—");
    }
    return Message{"best." + std::string{game.name},
                   best == Best::lowest ? time_text(std::ranges::min(values))
                                        : std::to_string(std::ranges::max(values))};
}

} // namespace

TrophyRoom::TrophyRoom(Context& context) : ListScreen(context, {2, 4, 29, 20}, "keys.trial") {
    look_up_everything();
}

void TrophyRoom::look_up_everything() {
    context().tracks.refresh();
    medals_ = {};
    list_circuits();
    winnings_ = load_winnings(context().store, context().tracks);
    tallies_ = load_tallies(context());
    career_.clear();
    for (const TrackFolder* pack : packs_in(context().tracks)) {
        if (is_in_career(*pack)) {
            career_.push_back({title_of(*pack, context().settings.language),
                               winnings_.trophy_of(pack_id(*pack))});
        }
    }
    bests_.clear();
    for (const CatalogEntry& game : catalog()) {
        if (game.is_small_game()) {
            bests_.push_back(
                {Message{"game." + std::string{game.name}}, best_of(game, context().store)});
        }
    }
}

// The count of medals needs every shipped circuit at once. The others wait until they are in view.
void TrophyRoom::list_circuits() {
    circuits_.clear();
    for (const bool shipped : {true, false}) {
        for (const SharedEntry& entry : context().tracks.entries()) {
            if (entry->shipped() == shipped && entry->is_read() && entry->draft() &&
                entry->suits(Game::track)) {
                circuits_.push_back(entry);
                if (shipped) {
                    medals_.look_at(entry, context().store);
                }
            }
        }
    }
    set_rows(count_of(circuits_), selected());
}

void TrophyRoom::refresh() {
    if (std::exchange(back_from_trial_, false)) {
        look_up_everything();
    }
}

void TrophyRoom::choose() {
    if (circuits_.empty()) {
        return;
    }
    Choices choices = remembered_choices(context(), Event::trial);
    choices.map = {MapChoice::Kind::file, item(circuits_, selected())->path()};
    choices.goal.reset();
    context().play(Cue::choose);
    context().open(set_up_event(context(), Event::trial, choices));
    back_from_trial_ = true;
}

void TrophyRoom::update(const Input& /*input*/) {
    if (context().tracks.poll()) {
        list_circuits();
    }
    for (int index = rows_in_view().least; index <= rows_in_view().most; ++index) {
        if (medals_.look_at(item(circuits_, index), context().store)) {
            break;
        }
    }
}

void TrophyRoom::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const SharedEntry& entry = item(circuits_, index);
    canvas.write(
        row, shorten(title_of(*entry->draft(), context().settings.language), row.width - 2), style);
    if (const auto won = medals_.medal_of(entry)) {
        draw_medal(canvas, row, won->medal, style);
    } else {
        canvas.write(row, "·", style, Align::right);
    }
}

void TrophyRoom::draw_medals(Canvas& canvas) const {
    constexpr Rect panel{1, 2, 31, 26};
    const auto shipped = std::ranges::count_if(circuits_, &TrackEntry::shipped);
    const auto golds = std::ranges::count_if(circuits_, [this](const SharedEntry& entry) {
        const auto won = medals_.medal_of(entry);
        return entry->shipped() && won && won->medal <= Medal::gold;
    });
    canvas.panel(panel, text("trophies.golds", golds, shipped));
    draw_list(canvas);
    const Rect detail = panel.row(panel.height - 3).inset(1, 0);
    if (const auto won =
            circuits_.empty() ? std::nullopt : medals_.medal_of(item(circuits_, selected()))) {
        canvas.write(detail, text(message_for("medal", won->medal)) + ' ' + time_text(won->time),
                     {colour_of(won->medal)}, Align::centre);
        canvas.write(detail.row(1),
                     text("standings.facts", Message{"count.laps", won->laps}, won->speed),
                     {Colour::dim}, Align::centre);
    } else {
        canvas.write(detail, text("result.no_medal"), {Colour::dim}, Align::centre);
    }
}

void TrophyRoom::draw_trophies(Canvas& canvas, Rect panel) const {
    constexpr int width = 10;
    canvas.panel(panel, text("trophies.career"));
    int others = count_of(winnings_.trophies);
    for (int index = 0; index < std::min(count_of(career_), 4); ++index) {
        const auto& [title, trophy] = item(career_, index);
        const Point corner{panel.x + 2 + index * width, panel.y + 1};
        draw_small_trophy(canvas, corner + Point{1, 0},
                          trophy ? colour_of(trophy->metal) : Colour::faint);
        if (trophy) {
            canvas.put(corner + Point{8, 3}, sign_of(trophy->metal), {colour_of(trophy->metal)});
            --others;
        }
        Rect row{corner.x, corner.y + small_trophy_size.height, width - 1, 1};
        for (const std::string& line : wrap_within(title, {row.width, 2})) {
            canvas.write(row, line, {trophy ? Colour::text : Colour::dim}, Align::centre);
            ++row.y;
        }
    }
    canvas.write(panel.row(panel.height - 2).inset(1, 0),
                 text("trophies.others", others, winnings_.cups), {Colour::dim}, Align::centre);
}

void TrophyRoom::draw_rivals(Canvas& canvas, Rect panel) const {
    canvas.panel(panel,
                 text("trophies.rivals", winnings_.rivals_beaten.size(), all_of<Level>().size()));
    for (const Level level : all_of<Level>()) {
        const int index = static_cast<int>(level);
        const bool beaten = winnings_.rivals_beaten.contains(level);
        canvas.write(Rect{panel.x + 2 + index % 3 * 14, panel.y + 1 + index / 3, 13, 1},
                     (beaten ? "✓ " : "· ") + text(message_for("rival", level)),
                     {beaten ? Colour::good : Colour::dim});
    }
}

void TrophyRoom::draw_tallies(Canvas& canvas, Rect panel) const {
    canvas.panel(panel, text("trophies.tallies"));
    const Rect inside = panel.inset(2, 1);
    if (tallies_.empty()) {
        canvas.write(inside.row(inside.height / 2), text("trophies.no_tallies"), {Colour::dim},
                     Align::centre);
    }
    for (int index = 0; index < std::min(count_of(tallies_), inside.height); ++index) {
        const auto& [one, other] = item(tallies_, index);
        const Rect row = inside.row(index);
        // The first has the most digits. Padding the other keeps the colons in one column.
        const std::string score =
            fmt::format("{} : {:<{}}", one.wins, other.wins, std::to_string(one.wins).size());
        const int room = (row.width - width_of(score)) / 2 - 1;
        canvas.write(row, shorten(one.name, room));
        canvas.write(row, score, {Colour::accent}, Align::centre);
        canvas.write(row, shorten(other.name, room), {}, Align::right);
    }
}

void TrophyRoom::draw_bests(Canvas& canvas, Rect panel) const {
    canvas.panel(panel, text("credits.more.title"));
    for (int index = 0; index < std::min(count_of(bests_), panel.height - 2); ++index) {
        const Rect row = panel.inset(2, 1).row(index);
        canvas.write(row, text(item(bests_, index).game));
        canvas.write(row, text(item(bests_, index).best), {Colour::accent}, Align::right);
    }
}

void TrophyRoom::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.trophies"));
    draw_medals(canvas);
    draw_trophies(canvas, {33, 2, 44, 9});
    draw_rivals(canvas, {33, 11, 44, 5});
    draw_tallies(canvas, {33, 16, 44, 7});
    draw_bests(canvas, {33, 23, 44, 5});
}

} // namespace rally86
