#include "games/racing/series/standings_view.hpp"

#include "core/text.hpp"
#include "games/racing/series/cup.hpp"
#include "games/racing/series/trophy.hpp"
#include "games/racing/series/winnings.hpp"

namespace rally86 {

namespace {

constexpr Rect table_panel{1, 2, 34, 20};
constexpr Rect side_card{36, 2, 41, 20};

void draw_drivers(Canvas& canvas, Rect area, const Series& series, const Context& context) {
    int place = 0;
    for (const CarId id : series.table()) {
        const Rect row = area.row(place++);
        const Point after = canvas.write(row, ' ' + encode(sign_of(id)) + ' ', lit(colour_of(id)));
        canvas.write(after + Point{1, 0}, driver_name(series.match(), id, context));
        if (series.event().scoring == Scoring::points) {
            canvas.write(row, std::to_string(series.points(id)), {colour_of(id)}, Align::right);
            continue;
        }
        for (int win = 0; win < cup_wins; ++win) {
            const bool won = win < series.wins(id);
            canvas.put({row.right() - 2 * (cup_wins - win) + 1, row.y}, won ? U'★' : U'·',
                       {won ? colour_of(id) : Colour::dim});
        }
    }
}

/// The races that are over, and those of a pack that are to come. Of a long list, the part round
/// the next one shows.
void draw_races(Canvas& canvas, Rect area, const Series& series) {
    const SharedPack& pack = series.first().pack;
    const int run = count_of(series.legs());
    const int total = std::max(run, pack ? count_of(pack->races) : 0);
    const int first = std::clamp(run - area.height + 2, 0, std::max(total - area.height, 0));
    for (int index = first; index < std::min(total, first + area.height); ++index) {
        const Rect row = area.row(index - first);
        const Leg* leg = index < run ? &item(series.legs(), index) : nullptr;
        std::string outcome;
        if (leg != nullptr) {
            outcome = outcome_text(leg->scores, leg->standings);
            outcome += leg->standings.size() == 2 ? ' ' + encode(sign_of(leg->winner())) : "";
            canvas.write(row, outcome, {colour_of(leg->winner())}, Align::right);
        }
        const std::string title = std::to_string(index + 1) + ' ' +
                                  (leg != nullptr ? leg->title : item(pack->races, index).title);
        canvas.write(row, shorten(title, area.width - width_of(outcome) - 1),
                     {index == run ? Colour::accent : Colour::dim});
    }
}

void draw_table(Canvas& canvas, const Series& series, const Context& context) {
    canvas.panel(table_panel, context.text("result.standings"));
    const Rect area = table_panel.inset(2, 2);
    draw_drivers(canvas, area, series, context);
    const Rect races{area.x, area.y + 5, area.width, 10};
    draw_races(canvas, races, series);
    if (series.legs().empty() && series.event().scoring == Scoring::wins) {
        canvas.write_lines(races, context.text("cup.rules"), {Colour::dim});
    }
    if (const int restarts = series.progress().restarts; restarts > 0) {
        canvas.write(area.row(area.height), context.text("standings.restarts", restarts),
                     {Colour::dim});
    }
}

/// The first in the middle and highest, the second on its left and the third on its right.
void draw_steps(Canvas& canvas, Rect area, const Series& series, const Context& context) {
    constexpr std::array columns{1, 0, 2};
    const std::vector<CarId> table = series.table();
    const int width = area.width / 3;
    for (int place = 0; place < std::min(count_of(table), 3); ++place) {
        const CarId car = item(table, place);
        const Rect step{area.x + item(columns, place) * width, area.y + 1 + place, width,
                        area.height - 1 - place};
        canvas.write(step.row(-1), shorten(driver_name(series.match(), car, context), width),
                     {colour_of(car)}, Align::centre);
        canvas.fill(step, colour_of(car));
        canvas.write(step, std::to_string(place + 1), {Colour::background}, Align::centre);
    }
}

/// The trophy is that of the people here, or else the champion's.
void draw_podium(Canvas& canvas, const Series& series, const Context& context) {
    const Podium champion{series.champion().value(), Medal::gold};
    const auto [car, metal] =
        series.first().pack ? podium_place(series).value_or(champion) : champion;
    canvas.panel(side_card, {}, colour_of(car));
    draw_trophy(canvas, {side_card.x, side_card.y + 1, side_card.width, 11}, car, metal);
    const std::string name = driver_name(series.match(), car, context);
    const Message caption = series.first().pack
                                ? Message{"standings.trophy", message_for("trophy", metal), name}
                                : Message{"cup.winner", name};
    canvas.write(side_card.row(13).inset(1, 0), context.text(caption), {colour_of(metal)},
                 Align::centre);
    draw_steps(canvas, {side_card.x + 1, side_card.bottom() - 5, side_card.width - 2, 4}, series,
               context);
}

Message facts_of(const RaceSetup& setup) {
    const Message goal{setup.game == Game::track ? "count.laps" : "count.flags", setup.goal};
    return setup.rules == Rules::modern ? Message{"standings.facts", goal, setup.speed}
                                        : Message{"standings.facts_and_rules", goal, setup.speed,
                                                  message_for("setup.rules", setup.rules)};
}

} // namespace

std::string series_title(const Series& series, const Context& context) {
    const SharedPack& pack = series.first().pack;
    return pack ? shorten(pack->title, screen_size.width)
                : context.text(message_for("game", series.kind()));
}

void draw_standings(Canvas& canvas, const Series& series, const ChosenMap* next_map,
                    const Context& context) {
    draw_table(canvas, series, context);
    if (series.champion()) {
        draw_podium(canvas, series, context);
    } else if (next_map != nullptr) {
        draw_map_card(canvas, side_card, *next_map, context);
        canvas.write(side_card.row(side_card.height - 2).inset(1, 0),
                     context.text(facts_of(series.match().setup)), {Colour::accent}, Align::centre);
    } else {
        canvas.panel(side_card);
        draw_trophy(canvas, side_card);
    }
}

} // namespace rally86
