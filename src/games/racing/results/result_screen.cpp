#include "games/racing/results/result_screen.hpp"

#include "core/text.hpp"
#include "games/racing/results/celebration.hpp"
#include "games/racing/results/result_figures.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/view/race_view.hpp"
#include "screen/livery.hpp"

namespace rally86 {

namespace {

/// The columns between each edge of the box and its figures.
constexpr int box_margin = 2;
constexpr Range box_widths{screen_size.width / 2 - 1, screen_size.width * 2 / 3};

/// The result of 1988 is the one that offers to quit, and it has that year's words for the title.
std::string_view label_of(NextStep step, const std::vector<NextStep>& steps) {
    switch (step) {
    case NextStep::computer: return "result.computer";
    case NextStep::next_map: return "result.next_map";
    case NextStep::standings: return "result.standings";
    case NextStep::ready: return "online.ready";
    case NextStep::set_up: return "result.set_up";
    case NextStep::lobby: return "online.to_lobby";
    case NextStep::back: return "menu.back";
    case NextStep::title:
        return contains(steps, NextStep::quit) ? "result.choose" : "result.to_title";
    case NextStep::quit: return "result.quit";
    case NextStep::watch: return "result.watch";
    case NextStep::copy_result: return "daily.copy";
    case NextStep::keep_map: return "map.keep";
    default: return "result.again";
    }
}

/// The half of the screen that the winner is not in. Long names widen it.
Rect box_beside_finish(const Result& result, const Context& context) {
    const Race& race = result.race;
    const int figures = race.setup().solo() ? 0 : race_figures_width(result, context);
    const int width = box_widths.clamp(figures + 2 * box_margin);
    const Point finish = origin_of(race, context) + race.car(results_of(race).front().car).at;
    return {finish.x < screen_size.width / 2 ? screen_size.width - width : 0, 1, width,
            screen_size.height - 2};
}

} // namespace

ResultScreen::ResultScreen(Context& context, Result result, std::vector<NextStep> steps,
                           ReportStep report)
    : MenuScreen(context, {.overlay = true}), result_(std::move(result)), steps_(std::move(steps)),
      report_(std::move(report)), box_(box_beside_finish(result_, context)) {}

MenuItems ResultScreen::items() {
    constexpr int most_rows = 5;
    const bool offers_signing = result_.record && !contains(steps_, NextStep::quit);
    MenuItems entries;
    for (const NextStep step : steps_) {
        if (count_of(entries) < most_rows - (offers_signing ? 1 : 0)) {
            entries.push_back({Message{label_of(step, steps_)}, [this, step] { report_(step); }});
        }
    }
    if (offers_signing) {
        entries.push_back({Message{"result.sign"}, [this] { sign(); }});
    }
    return numbered(std::move(entries));
}

void ResultScreen::sign() {
    sign_record(context(), result_.record.value());
}

void ResultScreen::keep() {
    kept_ = kept_ || keep_replay(context().store, result_.replay);
    if (kept_) {
        context().notices.show_now(Message{"result.kept"});
    }
}

Rect ResultScreen::menu_area() const {
    return box_.row(result_figure_rows + 3).inset(5, 0);
}

Shortcuts ResultScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back({{Key::k, Key::gamepad_west},
                     "keys.keep_replay",
                     [this] { keep(); },
                     result_.race.setup().solo() ? Listed::in_help : Listed::on_screen});
    // These two have rows too, except under classic rules.
    const Listed listed = contains(steps_, NextStep::quit) ? Listed::on_screen : Listed::in_help;
    table.push_back({{Key::v, Key::right_shoulder},
                     "keys.watch",
                     [this] { report_(NextStep::watch); },
                     listed});
    if (result_.record) {
        table.push_back({{Key::n, Key::left_shoulder}, "keys.sign", [this] { sign(); }, listed});
    }
    table.push_back({back_keys(), "keys.to_title", [this] { report_(NextStep::title); }});
    if (result_.race.setup().solo()) {
        table.push_back({restart_keys(), "keys.restart", [this] { report_(steps_.front()); }});
    }
    return table;
}

bool ResultScreen::take(const Press& press) {
    if (ready()) {
        return false;
    }
    quiet_ = context().controllers(result_.match.people()).control(press) ? 0 : quiet_;
    return true;
}

void ResultScreen::point(const MouseSignal& mouse) {
    if (ready()) {
        MenuScreen::point(mouse);
    }
}

void ResultScreen::update(const Input& input) {
    age_ = std::min(age_ + 1, celebration_length);
    if (ready()) {
        return;
    }
    const Controllers controllers = context().controllers(result_.match.people());
    const bool held = std::ranges::any_of(
        all_seats, [&](Seat seat) { return controllers.held(seat, input) != CarInput{}; });
    quiet_ = held ? 0 : quiet_ + 1;
}

void ResultScreen::celebrate(Canvas& canvas) const {
    const Race& race = result_.race;
    const std::optional<CarId> winner = race.winner();
    // Against the clock, a win is a record, or beating a run that was chosen.
    const bool beat_a_run = result_.match.ghost && result_.beat_the_ghost();
    const bool won = !result_.race.setup().solo() || result_.record || beat_a_run;
    if (winner && won && context().shows_effects()) {
        const Rect sky{box_.x == 0 ? box_.right() : 0, box_.y, screen_size.width - box_.width,
                       box_.height};
        draw_celebration(canvas, sky, origin_of(race, context()) + race.car(*winner).at,
                         colour_of(*winner), age_);
    }
}

void ResultScreen::draw(Canvas& canvas) const {
    if (age_ < 0) {
        return;
    }
    celebrate(canvas);
    canvas.panel(box_, shorten(map_title(result_.race.setup(), context()), box_.width - 6));
    const Rect figures{box_.x + box_margin, box_.y + 1, box_.width - 2 * box_margin,
                       result_figure_rows};
    if (result_.race.setup().solo()) {
        draw_trial_figures(canvas, figures, result_, context());
    } else {
        draw_race_figures(canvas, figures, result_, context());
    }
    if (const auto& record = result_.record) {
        const std::string news = text(record->place == 1 ? "result.record" : "result.placed",
                                      holder_of(record->record, context()), record->place);
        canvas.write(figures.row(figures.height).inset(-1, 0), shorten(news, figures.width + 2),
                     {Colour::good}, Align::centre);
    }
    if (ready()) {
        draw_menu(canvas);
    } else {
        canvas.write(menu_area().row(2), text("result.let_go"), {Colour::dim}, Align::centre);
    }
}

} // namespace rally86
