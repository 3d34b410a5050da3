#include "games/racing/results/standings_view.hpp"

#include "core/text.hpp"
#include "games/racing/series/house_line.hpp"
#include "games/racing/storage/winnings.hpp"
#include "screen/widgets/map_view.hpp"
#include "screen/widgets/trophy.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rally86 {

namespace {

constexpr Rect table_panel{1, 2, 34, 20};
constexpr Rect side_card{36, 2, 41, 20};

/// More would leave too little room for the races.
constexpr int most_drivers_shown = 9;
/// The sign of a competitor who has no car.
constexpr char32_t no_sign = U'·';

char32_t sign_for(const Competitor& competitor) {
    return competitor.car ? sign_of(*competitor.car) : no_sign;
}

Colour colour_for(const Competitor& competitor) {
    return competitor.car ? colour_of(*competitor.car) : Colour::dim;
}

/// Of too many rows, the last of those without a car are left out.
Standings rows_shown(const Series& series) {
    Standings rows = series.standings();
    for (int index = count_of(rows) - 1; count_of(rows) > most_drivers_shown; --index) {
        if (!series.roster().at(item(rows, index).competitor).car) {
            rows.erase(rows.begin() + index);
        }
    }
    return rows;
}

/// The word beside a driver's points, if there is one.
std::string presence_text(const Competitor& driver, Presences presences, const Context& context) {
    if (!driver.car) {
        return driver.from_pack ? "" : context.text("standings.gone");
    }
    switch (presences[*driver.car]) {
    case Presence::ready: return context.text("standings.ready");
    case Presence::stood_in: return context.text("device.computer");
    case Presence::here: break;
    }
    return "";
}

void draw_driver(Canvas& canvas, Rect row, const Standing& standing, const Series& series,
                 Presences presences, const Context& context) {
    const Competitor& driver = series.roster().at(standing.competitor);
    const Colour colour = colour_for(driver);
    if (!series.legs().empty()) {
        canvas.write(Rect{row.x - 1, row.y, 2, 1}, std::to_string(standing.place), {Colour::dim},
                     Align::right);
    }
    const Point after = canvas.write(Point{row.x + 2, row.y}, ' ' + encode(sign_for(driver)) + ' ',
                                     driver.car ? lit(colour) : Style{colour});
    const std::string points = std::to_string(standing.points);
    const std::string presence = presence_text(driver, presences, context);
    const Rect middle{after.x + 1, row.y, row.right() - after.x - 2 - std::max(width_of(points), 2),
                      1};
    canvas.write(
        middle,
        shorten(series.roster().name_of(driver.id, context), middle.width - width_of(presence) - 1),
        {driver.car ? Colour::text : Colour::dim});
    const bool is_ready = driver.car && presences[*driver.car] == Presence::ready;
    canvas.write(middle, presence, {is_ready ? Colour::good : Colour::dim}, Align::right);
    canvas.write(row, points, {colour}, Align::right);
}

/// How a race ended, in the signs that its drivers have now: "11:9 Ж" for two cars, or else the
/// order of all.
std::string outcome_of(const Leg& leg, const CompetitorRoster& roster) {
    RaceResults results;
    PerCar<char32_t> signs;
    for (const auto& [competitor, result] : leg.finishes) {
        results.push_back(result);
        signs[result.car] = sign_for(roster.at(competitor));
    }
    if (!leg.has_winner()) {
        return "—";
    }
    if (results.size() > 2 || std::ranges::any_of(results, &CarResult::stood_in)) {
        return places_text(results, signs);
    }
    return fmt::format("{}:{} {}", results.front().score, results.back().score,
                       encode(signs[results.front().car]));
}

/// The races that are over, and those that are to come. Of a long list, the part round
/// the next one shows.
void draw_races(Canvas& canvas, Rect area, const Series& series, const Context& context) {
    std::vector<std::string> planned = series.schedule().race_titles();
    const int run = count_of(series.legs());
    // A cup's races go by their kinds, and only the next one has been drawn.
    const bool is_cup = series.schedule().cup_plan() != nullptr;
    const auto name_of_kind = [&context](RaceKind kind) {
        return context.text(message_for("game", kind));
    };
    if (is_cup && run < count_of(planned) && series.progress().drawn) {
        item(planned, run) = name_of_kind(series.progress().drawn->kind);
    }
    const int total = std::max(run, count_of(planned));
    const int first = std::clamp(run - area.height + 2, 0, std::max(total - area.height, 0));
    for (int index = first; index < std::min(total, first + area.height); ++index) {
        const Rect row = area.row(index - first);
        const Leg* leg = index < run ? &item(series.legs(), index) : nullptr;
        std::string outcome;
        if (leg != nullptr) {
            outcome = outcome_of(*leg, series.roster());
            const Competitor& winner = series.roster().at(leg->finishes.front().competitor);
            canvas.write(row, outcome, {leg->has_winner() ? colour_for(winner) : Colour::dim},
                         Align::right);
        }
        std::string title = leg != nullptr ? leg->title : item(planned, index);
        if (leg != nullptr && is_cup) {
            title = fmt::format("{}: {}", name_of_kind(leg->kind), title);
        }
        canvas.write(
            row,
            shorten(fmt::format("{} {}", index + 1, title), area.width - width_of(outcome) - 1),
            {index == run ? Colour::accent : Colour::dim});
    }
}

/// The lines at the foot of the table.
std::vector<Message> notes_on(const Series& series) {
    const auto has_stand_in = [](const Leg& leg) {
        return std::ranges::any_of(leg.finishes,
                                   [](const Finish& finish) { return finish.result.stood_in; });
    };
    std::vector<Message> notes;
    if (std::ranges::any_of(series.legs(), has_stand_in)) {
        notes.emplace_back("standings.stand_in");
    }
    if (const int restarts = series.progress().restarts; restarts > 0) {
        notes.emplace_back("standings.restarts", restarts);
    }
    return notes;
}

/// Everyone in the first three places has a step: the first in the middle, and the others on its
/// left and its right in turn. Steps of one place have one height.
void draw_steps(Canvas& canvas, Rect area, const Series& series, const Context& context) {
    Standings table = rows_shown(series);
    std::erase_if(table, [](const Standing& row) { return row.place > count_of(podium_metals); });
    const int columns = std::max(count_of(table), count_of(podium_metals));
    const int width = area.width / columns;
    const int middle = area.x + (area.width - columns * width) / 2 + columns / 2 * width;
    for (int index = 0; index < count_of(table); ++index) {
        const int place = item(table, index).place;
        const Competitor& driver = series.roster().at(item(table, index).competitor);
        const int from_middle = index % 2 == 0 ? index / 2 : -(index + 1) / 2;
        const Rect step{middle + from_middle * width, area.y + place, width, area.height - place};
        if (driver.car) {
            draw_lone_car(canvas, {step.x + width / 2, step.y - 1}, *driver.car,
                          context.settings.theme.look);
        }
        canvas.fill(step, colour_for(driver));
        canvas.write(step, std::to_string(place), {Colour::background}, Align::centre);
        canvas.write(step.row(step.height - 1),
                     shorten(series.roster().name_of(driver.id, context), width - 1),
                     {Colour::background}, Align::centre);
    }
}

Message caption_for(const std::vector<std::string>& names, Medal metal, const Series& series) {
    const std::string all = fmt::format("{}", fmt::join(names, ", "));
    const bool is_shared = names.size() > 1;
    if (series.schedule().cup_plan() != nullptr) {
        return Message{is_shared ? "cup.shared" : "cup.winner", all};
    }
    return Message{is_shared ? "standings.shared_trophy" : "standings.trophy",
                   message_for("trophy", metal), all};
}

/// Shows the trophy that the people at this machine have won, or else the champions' trophy.
void draw_podium(Canvas& canvas, const Series& series, const Context& context) {
    const int place =
        series.schedule().cup_plan() == nullptr ? podium_place(series).value_or(1) : 1;
    const Medal metal = item(podium_metals, place - 1);
    std::vector<std::string> names;
    std::optional<CarId> only_car;
    for (const Standing& row : series.standings()) {
        if (row.place == place) {
            only_car = names.empty() ? series.roster().at(row.competitor).car : std::nullopt;
            names.push_back(series.roster().name_of(row.competitor, context));
        }
    }
    canvas.panel(side_card, {}, only_car ? colour_of(*only_car) : colour_of(metal));
    draw_trophy(canvas, {side_card.x, side_card.y + 1, side_card.width, 10}, only_car, metal);
    const Size room{side_card.width - 4, 2};
    const auto lines = wrap_within(context.text(caption_for(names, metal, series)), room);
    for (int index = 0; index < count_of(lines); ++index) {
        canvas.write(side_card.row(13 - count_of(lines) + index), item(lines, index),
                     {colour_of(metal)}, Align::centre);
    }
    draw_steps(canvas, {side_card.x + 1, side_card.bottom() - 6, side_card.width - 2, 5}, series,
               context);
}

Message facts_of(const RaceSetup& setup) {
    const Message goal{mode_of(setup.kind()).count, setup.goal};
    return setup.rules == Rules::modern ? Message{"standings.facts", goal, setup.speed}
                                        : Message{"standings.facts_and_rules", goal, setup.speed,
                                                  message_for("setup.rules", setup.rules)};
}

} // namespace

void draw_standings_table(Canvas& canvas, Rect panel, const Series& series, Presences presences,
                          const Context& context) {
    canvas.panel(panel, context.text("result.standings"));
    const Rect area = panel.inset(2, 2);
    const Standings rows = rows_shown(series);
    for (int index = 0; index < count_of(rows); ++index) {
        draw_driver(canvas, area.row(index), item(rows, index), series, presences, context);
    }
    const std::vector<Message> notes = notes_on(series);
    const int first_note = area.height + 1 - count_of(notes);
    for (int index = 0; index < count_of(notes); ++index) {
        canvas.write(area.row(first_note + index), context.text(item(notes, index)), {Colour::dim});
    }
    const int first_race = std::max(count_of(rows), count_of(all_cars)) + 1;
    const Rect races{area.x, area.y + first_race, area.width, first_note - 1 - first_race};
    draw_races(canvas, races, series, context);
}

void draw_standings(Canvas& canvas, const Series& series, const ChosenMap* next_map,
                    Presences presences, const Context& context) {
    draw_standings_table(canvas, table_panel, series, presences, context);
    if (series.is_over()) {
        draw_podium(canvas, series, context);
    } else if (next_map != nullptr) {
        draw_map_card(canvas, side_card, *next_map, series.match().setup.speed, context);
        canvas.write(side_card.row(side_card.height - 2).inset(1, 0),
                     context.text(facts_of(series.match().setup)), {Colour::accent}, Align::centre);
        draw_house_line(canvas, series.match().setup.house, context);
    } else {
        canvas.panel(side_card);
        draw_trophy(canvas, side_card);
    }
}

} // namespace rally86
