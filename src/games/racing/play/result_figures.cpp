#include "games/racing/play/result_figures.hpp"

#include "core/text.hpp"
#include "games/racing/play/ghost.hpp"
#include "games/racing/play/lead_chart.hpp"
#include "games/racing/view/car_status.hpp"
#include "screen/livery.hpp"
#include "ui/picture.hpp"

namespace rally86 {

namespace {

void draw_headline(Canvas& canvas, Rect area, const std::string& words, Colour colour) {
    draw_large(canvas, {area.x, area.y, area.width, 2}, shorten(words, area.width / 2), 2, colour);
}

Message margin_of(const Race& race, const std::vector<CarId>& standings, const Context& context) {
    if (!race.gaps_are_moves()) {
        return Message{"result.wins_on_points", race.car(standings[0]).score,
                       race.car(standings[1]).score, time_text(race.elapsed())};
    }
    const Ticks margin = time_behind(race, standings[1]);
    return margin < ticks_per_second / 10
               ? Message{"result.wins_by_a_nose"}
               : Message{"result.wins_by", seconds_text(margin, context)};
}

/// A score, the winner's time, or how far behind it a car was.
std::string figure_of(const Race& race, CarId id) {
    if (!race.gaps_are_moves()) {
        return std::to_string(race.car(id).score);
    }
    return id == race.winner() ? time_text(race.finish_time(id).value())
                               : gap_text(time_behind(race, id));
}

void draw_table(Canvas& canvas, Rect area, const Result& result, const Context& context) {
    const auto add_figures = [&](Rect row, const std::array<std::string, 3>& texts, Style style) {
        constexpr std::array from_right{14, 6, 0};
        for (std::size_t column = 0; column < texts.size(); ++column) {
            canvas.write(Rect{row.x, row.y, row.width - from_right.at(column), 1}, texts.at(column),
                         style, Align::right);
        }
    };
    const Race& race = result.race;
    const Message first_column = race.gaps_are_moves()
                                     ? Message{"result.time"}
                                     : message_for("setup.goal", race.setup().game);
    add_figures(
        area.row(0),
        {context.text(first_column), context.text("result.crashes"), context.text("result.tally")},
        {Colour::dim});

    int row = 1;
    for (const CarId id : result.series.legs().back().standings) {
        const std::string figure = figure_of(race, id);
        canvas.write(area.row(row),
                     encode(sign_of(id)) + ' ' +
                         shorten(result.replay.names[id], area.width - 17 - width_of(figure)),
                     {colour_of(id)});
        add_figures(
            area.row(row++),
            {figure, std::to_string(race.car(id).crashes), std::to_string(result.tally[id])}, {});
    }
}

std::optional<Message> best_lap_of(const Result& result) {
    std::optional<std::pair<Ticks, CarId>> best;
    for (const CarId id : result.race.cars()) {
        for (const Ticks lap : result.commentary.lap_times(id)) {
            best = std::min(best.value_or(std::pair{lap, id}), {lap, id});
        }
    }
    return best ? std::optional{Message{"result.best_lap", encode(sign_of(best->second)),
                                        time_text(best->first)}}
                : std::nullopt;
}

Message verdict_on(const Result& result, std::optional<Medal> medal) {
    if (result.series.match().ghost) {
        return Message{result.beat_the_ghost() ? "result.run_beaten" : "result.run_stands"};
    }
    return medal ? message_for("result.medal", *medal) : Message{"result.no_medal"};
}

} // namespace

void draw_race_figures(Canvas& canvas, Rect area, const Result& result, const Context& context) {
    const Race& race = result.race;
    const std::vector<CarId>& standings = result.series.legs().back().standings;
    const CarId winner = standings.front();
    draw_headline(canvas, area, encode(sign_of(winner)) + ' ' + result.replay.names[winner],
                  colour_of(winner));
    canvas.write(area.row(2), context.text(margin_of(race, standings, context)), {}, Align::centre);
    draw_table(canvas, area.row(4), result, context);

    // The notes stand at the bottom, and the chart has the rest.
    std::vector<Message> notes{Message{"result.lead_changes", result.leads.changes()}};
    if (const auto lap = best_lap_of(result)) {
        notes.push_back(*lap);
    }
    if (const auto level = result.next_match) {
        notes.emplace_back("result.next_match", name_of(*level), message_for("rival", *level));
    }
    const int note_rows = count_of(notes) + (result.first_win_over ? 1 : 0);
    const int chart_top = 6 + race.setup().cars;
    int row = std::min(area.height - note_rows, chart_top + 6);
    draw_lead_chart(canvas, {area.x, area.y + chart_top, area.width, row - chart_top},
                    result.leads.leads(), race.setup().cars == 2);
    for (const Message& note : notes) {
        canvas.write(area.row(row++), context.text(note), {Colour::dim}, Align::centre);
    }
    if (const auto level = result.first_win_over) {
        canvas.write(area.row(row), context.text("result.first_win", message_for("rival", *level)),
                     {Colour::good}, Align::centre);
    }
}

void draw_trial_figures(Canvas& canvas, Rect area, const Result& result, const Context& context) {
    const Ticks time = result.race.elapsed();
    const RaceSetup& setup = result.race.setup();
    const auto limits = is_time_trial(setup) ? std::optional{medal_times(setup)} : std::nullopt;
    const std::optional<Medal> medal = limits ? medal_for(time, *limits) : std::nullopt;
    draw_headline(canvas, area, time_text(time), Colour::first);
    canvas.write(area.row(2), context.text(verdict_on(result, medal)), {Colour::accent},
                 Align::centre);

    int row = 4;
    const auto add = [&](const Message& label, const std::string& figure, bool marked) {
        const Rect line = area.row(row++).inset(3, 0);
        canvas.write(line, context.text(label), {marked ? Colour::accent : Colour::dim});
        canvas.write(line, (marked ? "★ " : "") + figure, {marked ? Colour::accent : Colour::text},
                     Align::right);
    };
    for (const Medal each : all_of<Medal>()) {
        if (limits) {
            add(message_for("medal", each), time_text((*limits)[each]), each == medal);
        }
    }
    ++row;
    add(Message{"result.crashes"}, std::to_string(result.race.car(CarId::first).crashes), false);
    if (result.ghost_time) {
        add(Message{"result.ghost"}, gap_text(time - *result.ghost_time),
            time < *result.ghost_time);
    }
    ++row;
    // Of a long run, the last laps show.
    const std::vector<Ticks>& laps = result.commentary.lap_times(CarId::first);
    for (int lap = std::max(count_of(laps) - (area.height - row), 0); lap < count_of(laps); ++lap) {
        add(Message{"result.lap", lap + 1}, time_text(item(laps, lap)),
            item(laps, lap) == std::ranges::min(laps));
    }
}

} // namespace rally86
