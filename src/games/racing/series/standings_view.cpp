#include "games/racing/series/standings_view.hpp"

#include "core/text.hpp"
#include "games/racing/series/trophy.hpp"

namespace rally86 {

namespace {

void draw_table(Canvas& canvas, Rect area, const Series& so_far, const Context& context) {
    const int cars = so_far.match().setup.cars;
    const int spacing = cars == 2 ? 2 : 1;
    const int wins_needed = so_far.event().wins_needed.value_or(0);
    for (const CarId id : first_cars(so_far.match().setup.cars)) {
        const Rect row = area.row(spacing * static_cast<int>(id));
        const Point after = canvas.write(row, ' ' + encode(sign_of(id)) + ' ', lit(colour_of(id)));
        canvas.write(after + Point{1, 0}, driver_name(so_far.match(), id, context));
        for (int win = 0; win < wins_needed; ++win) {
            const bool won = win < so_far.wins(id);
            canvas.put({row.right() - 2 * (wins_needed - win) + 1, row.y}, won ? U'★' : U'·',
                       {won ? colour_of(id) : Colour::dim});
        }
    }
    int row = 5;
    for (const Leg& leg : so_far.legs()) {
        const CarId winner = leg.winner();
        std::string scores = outcome_text(leg.scores, leg.standings);
        if (cars == 2) {
            scores += ' ' + encode(sign_of(winner));
        }
        canvas.write(area.row(row), scores, {colour_of(winner)}, Align::right);
        // Four cars may need nine races, and then each has one row.
        if (cars == 2) {
            canvas.write(area.row(row++), context.text(message_for("game", leg.game)));
        }
        canvas.write(area.row(row++),
                     shorten(leg.title, area.width - (cars == 2 ? 0 : width_of(scores) + 1)),
                     {Colour::dim});
    }
    if (so_far.legs().empty()) {
        canvas.write_lines({area.x, area.y + row, area.width, 8}, context.text("cup.rules"),
                           {Colour::dim});
    }
}

} // namespace

void draw_standings(Canvas& canvas, const Series& so_far, const ChosenMap* next_map,
                    const Context& context) {
    const Rect table{1, 2, 34, 20};
    canvas.panel(table, context.text("result.standings"));
    draw_table(canvas, table.inset(2, 2), so_far, context);
    const Rect card{36, 2, 41, 20};
    if (const auto winner = so_far.champion()) {
        canvas.panel(card, {}, colour_of(*winner));
        draw_trophy(canvas, {card.x, card.y + 1, card.width, 14}, winner);
        canvas.write(card.row(16),
                     context.text("cup.winner", driver_name(so_far.match(), *winner, context)),
                     {colour_of(*winner)}, Align::centre);
    } else if (next_map != nullptr) {
        draw_map_card(canvas, card, *next_map, context);
    } else {
        canvas.panel(card);
        draw_trophy(canvas, card);
    }
}

} // namespace rally86
