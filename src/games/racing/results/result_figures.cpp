#include "games/racing/results/result_figures.hpp"

#include "core/text.hpp"
#include "games/racing/hud/driver_blocks.hpp"
#include "games/racing/play/ghost.hpp"
#include "screen/livery.hpp"
#include "ui/picture.hpp"

namespace rally86 {

namespace {

constexpr int headline_scale = 2;

void draw_headline(Canvas& canvas, Rect area, const std::string& words, Colour colour) {
    draw_large(canvas, {area.x, area.y, area.width, headline_scale},
               shorten(words, area.width / headline_scale), headline_scale, colour);
}

/// Draws the lead through a race from left to right, in the colour of whoever had it. In a duel the
/// second car's lead hangs below the line.
void draw_lead_chart(Canvas& canvas, Rect area, const std::vector<Lead>& leads, bool duel) {
    if (leads.empty()) {
        return;
    }
    // A bar for each cell, since a cell has one ink. The last is the finish.
    std::vector<Lead> bars;
    for (int x = 1; x <= area.width; ++x) {
        bars.push_back(item(leads, std::max(count_of(leads) * x / area.width - 1, 0)));
    }
    const int widest = std::max(std::ranges::max(bars, {}, &Lead::size).size, least_lead);
    const int height = area.height * cell_size.height;
    const int base = duel ? height / 2 : height - 3;

    canvas.fill(area, Colour::background);
    for (int x = 0; x < area.width; ++x) {
        const auto [car, size] = item(bars, x);
        const int length = (size * (base - 1) + widest - 1) / widest;
        const bool hangs = duel && car == CarId::second;
        Picture bar{{1, area.height}};
        bar.fill({0, hangs ? base : base - length, cell_size.width - 1, length + 1});
        bar.stamp(canvas, {area.x + x, area.y}, {size > 0 ? colour_of(car) : Colour::frame});
    }
}

Message margin_of(const Race& race, const CarResult& first, const CarResult& second,
                  const Context& context) {
    if (!race.winner()) {
        return Message{"result.given_up"};
    }
    if (!race.gaps_are_moves()) {
        return Message{"result.wins_on_points", first.score, second.score,
                       time_text(race.elapsed())};
    }
    if (second.ending == RaceEnding::did_not_finish) {
        return Message{"result.wins_in", time_text(race.finish_time(first.car).value())};
    }
    const Ticks margin = time_behind(race, second.car);
    if (margin < ticks_per_second / 10) {
        return Message{"result.wins_by_a_nose"};
    }
    return second.ending == RaceEnding::finished
               ? Message{"result.wins_by", seconds_text(margin, context)}
               : Message{"result.wins_by_about", rough_seconds_text(margin, context)};
}

/// A score, the winner's time, how far behind it a car was, or that it did not finish.
std::string figure_of(const Race& race, const CarResult& result, const Context& context) {
    if (!race.gaps_are_moves()) {
        return std::to_string(result.score);
    }
    if (result.car == race.winner()) {
        return time_text(race.finish_time(result.car).value());
    }
    const Ticks behind = time_behind(race, result.car);
    switch (result.ending) {
    case RaceEnding::finished: return gap_text(behind);
    case RaceEnding::cut_short: return "≈ +" + rough_seconds_text(behind, context);
    case RaceEnding::did_not_finish: break;
    }
    return context.text("result.did_not_finish");
}

/// How far the columns of the table end from its right edge, where the wins are.
constexpr int figure_indent = 14;
constexpr int crashes_indent = 6;

Rect column_of(Rect row, int indent) {
    return {row.x, row.y, row.width - indent, 1};
}

/// The words in a car's row of the table.
struct ResultRow {
    CarResult result;
    std::string place;
    std::string driver;
    std::string figure;
    /// The words "Did not finish" take the column of the crashes too.
    bool shows_crashes = true;

    int indent() const { return shows_crashes ? figure_indent : crashes_indent; }
    int width_without_driver() const { return width_of(place) + 1 + width_of(figure) + indent(); }
};

/// The winner's comes first.
std::vector<ResultRow> rows_of(const Result& result, const Context& context) {
    const Replay& replay = result.replay;
    const PerCar<std::string> names = with_stand_ins(replay.names, replay.stand_ins, context);
    std::vector<ResultRow> rows;
    for (const CarResult& line : results_of(result.race, replay.stand_ins)) {
        rows.push_back(
            {line, result.race.setup().cars > 2 ? std::to_string(line.place) + ' ' : "",
             encode(sign_of(line.car)) + ' ' + names[line.car],
             figure_of(result.race, line, context),
             !result.race.gaps_are_moves() || line.ending != RaceEnding::did_not_finish});
    }
    return rows;
}

void draw_result_row(Canvas& canvas, Rect area, const ResultRow& row, const Result& result) {
    const CarId car = row.result.car;
    const Point after = canvas.write(area, row.place, {Colour::dim});
    canvas.write(after, shorten(row.driver, area.width - row.width_without_driver()),
                 {colour_of(car)});
    canvas.write(column_of(area, row.indent()), row.figure,
                 {row.shows_crashes ? Colour::text : Colour::dim}, Align::right);
    if (row.shows_crashes) {
        canvas.write(column_of(area, crashes_indent), std::to_string(result.race.car(car).crashes),
                     {}, Align::right);
    }
    canvas.write(area, row.result.stood_in ? "—" : std::to_string(result.wins[car]), {},
                 Align::right);
}

void draw_headings(Canvas& canvas, Rect row, const Race& race, const Context& context) {
    const auto add = [&](int indent, const Message& heading) {
        canvas.write(column_of(row, indent), context.text(heading), {Colour::dim}, Align::right);
    };
    add(figure_indent, race.gaps_are_moves() ? Message{"result.time"}
                                             : message_for("setup.goal", race.setup().kind()));
    add(crashes_indent, Message{"result.crashes"});
    add(0, Message{"result.tally"});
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
    if (result.match.ghost) {
        return Message{result.beat_the_ghost() ? "result.run_beaten" : "result.run_stands"};
    }
    return medal ? message_for("result.medal", *medal) : Message{"result.no_medal"};
}

} // namespace

int race_figures_width(const Result& result, const Context& context) {
    const std::vector<ResultRow> rows = rows_of(result, context);
    int width = headline_scale * width_of(rows.front().driver);
    for (const ResultRow& row : rows) {
        width = std::max(width, width_of(row.driver) + row.width_without_driver());
    }
    return width;
}

void draw_race_figures(Canvas& canvas, Rect area, const Result& result, const Context& context) {
    const Race& race = result.race;
    const std::vector<ResultRow> rows = rows_of(result, context);
    const ResultRow& winner = rows.front();
    draw_headline(canvas, area, race.winner() ? winner.driver : context.text("result.no_winner"),
                  race.winner() ? colour_of(winner.result.car) : Colour::text);
    canvas.write(area.row(2),
                 context.text(margin_of(race, winner.result, rows.at(1).result, context)), {},
                 Align::centre);
    draw_headings(canvas, area.row(4), race, context);
    for (int index = 0; index < count_of(rows); ++index) {
        draw_result_row(canvas, area.row(5 + index), item(rows, index), result);
    }

    // The notes stand at the bottom, and the chart has the rest.
    std::vector<Message> notes{Message{"result.lead_changes", result.leads.changes()}};
    if (const auto lap = best_lap_of(result)) {
        notes.push_back(*lap);
    }
    if (const auto& tally = result.head_to_head) {
        const auto& [one, other] = *tally;
        const int room = (area.width - width_of(context.text("result.head_to_head", "", one.wins,
                                                             other.wins, ""))) /
                         2;
        notes.emplace_back("result.head_to_head", shorten(one.name, room), one.wins, other.wins,
                           shorten(other.name, room));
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
        canvas.write(
            area.row(row),
            context.text(result.has_lost_before ? "result.beaten_at_last" : "result.first_win",
                         message_for("rival", *level)),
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
