#include "games/racing/series/standings_screen.hpp"

#include "core/text.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/series/trophy.hpp"
#include "screen/widgets/dialog.hpp"

#include <fmt/format.h>

namespace rally86 {

StandingsScreen::StandingsScreen(Context& context, Series so_far)
    : MenuScreen(context), so_far_(std::move(so_far)), next_(so_far_.next(context)),
      next_map_(look_up(next_.match().map, next_.match().setup.game, next_.match().setup.rules,
                        context)) {}

MenuItems StandingsScreen::items() {
    const Message next = so_far_.champion()
                             ? Message{"cup.again"}
                             : Message{"cup.next", next_.legs().size() + 1,
                                       message_for("game", next_.match().setup.game)};
    return numbered(
        {{next, [this] { go_on(); }}, {Message{"cup.leave"}, [this] { ask_to_leave(); }}});
}

Shortcuts StandingsScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back({back_keys(), "keys.back", [this] { ask_to_leave(); }});
    return table;
}

void StandingsScreen::go_on() {
    if (so_far_.champion()) {
        so_far_ = next_;
    } else {
        close();
        open<RaceScreen>(next_);
    }
}

void StandingsScreen::ask_to_leave() {
    before_leaving(context(), so_far_, [this] { close(); });
}

void StandingsScreen::draw_table(Canvas& canvas, Rect area) const {
    const int cars = so_far_.match().setup.cars;
    const int spacing = cars == 2 ? 2 : 1;
    const int wins_needed = so_far_.event().wins_needed.value_or(0);
    for (const CarId id : first_cars(so_far_.match().setup.cars)) {
        const Rect row = area.row(spacing * static_cast<int>(id));
        const Point after = canvas.write(row, ' ' + encode(sign_of(id)) + ' ', lit(colour_of(id)));
        canvas.write(after + Point{1, 0}, driver_name(so_far_.match(), id, context()));
        for (int win = 0; win < wins_needed; ++win) {
            const bool won = win < so_far_.wins(id);
            canvas.put({row.right() - 2 * (wins_needed - win) + 1, row.y}, won ? U'★' : U'·',
                       {won ? colour_of(id) : Colour::dim});
        }
    }
    int row = 5;
    for (const Leg& leg : so_far_.legs()) {
        const CarId winner = leg.winner();
        std::string scores = outcome_text(leg.scores, leg.standings);
        if (cars == 2) {
            scores += ' ' + encode(sign_of(winner));
        }
        canvas.write(area.row(row), scores, {colour_of(winner)}, Align::right);
        // Four cars may need nine races, and then each has one row.
        if (cars == 2) {
            canvas.write(area.row(row++), text(message_for("game", leg.game)));
        }
        canvas.write(area.row(row++),
                     shorten(leg.title, area.width - (cars == 2 ? 0 : width_of(scores) + 1)),
                     {Colour::dim});
    }
    if (so_far_.legs().empty()) {
        canvas.write_lines({area.x, area.y + row, area.width, 8}, text("cup.rules"), {Colour::dim});
    }
}

void StandingsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.cup"));
    const Rect table{1, 2, 34, 20};
    canvas.panel(table, text("result.standings"));
    draw_table(canvas, table.inset(2, 2));
    const Rect card{36, 2, 41, 20};
    if (const auto winner = so_far_.champion()) {
        canvas.panel(card, {}, colour_of(*winner));
        draw_trophy(canvas, {card.x, card.y + 1, card.width, 14}, winner);
        canvas.write(card.row(16),
                     text("cup.winner", driver_name(so_far_.match(), *winner, context())),
                     {colour_of(*winner)}, Align::centre);
    } else {
        draw_map_card(canvas, card, next_map_, context());
    }
    draw_menu(canvas);
}

void before_leaving(Context& context, const Series& series, const std::function<void()>& action) {
    if (series.at_stake()) {
        confirm(context, Message{"cup.leave.question"}, "cup.leave", action);
    } else {
        action();
    }
}

} // namespace rally86
