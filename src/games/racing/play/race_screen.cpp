#include "games/racing/play/race_screen.hpp"

#include "games/racing/play/race_help.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/results/daily_result.hpp"
#include "games/racing/results/standings_screen.hpp"
#include "games/racing/setup/setup_screen.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "games/racing/view/cell_legend.hpp"
#include "games/racing/view/hud.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "screen/options/pause.hpp"

namespace rally86 {

RaceScreen::RaceScreen(Context& context, Series series)
    : Screen(context, {.tune = false, .seating = Seating::live}), series_(std::move(series)),
      session_(match().setup), view_(race()), drivers_(context, match()) {
    for (const CarId car : race().cars()) {
        session_.set_source(car, drivers_.source_for(car, race()));
    }
    session_.record(driver_names(match(), context));
    save_race_begun(series_, context.store);
    if (match().coached && match().seat_of(CarId::first)) {
        coach_.emplace(race(), CarId::first);
    }
    if (match().ghost) {
        ghost_.emplace(match().ghost);
    } else if (auto run = match().setup.solo() && !match().on_finish
                              ? load_ghost(context.store, race().setup())
                              : std::nullopt) {
        ghost_.emplace(std::make_shared<const Replay>(std::move(*run)));
    }
}

Shortcuts RaceScreen::shortcuts() {
    Shortcuts table;
    if (match().on_finish) {
        table.push_back(
            {{Key::escape, Key::f5, Key::gamepad_start}, "keys.to_editor", [this] { close(); }});
    } else {
        table.push_back({pause_keys(), "keys.pause", [this] { interrupt(); }});
    }
    if (match().setup.solo()) {
        table.push_back(
            {{Key::r, Key::backspace, Key::gamepad_select}, "keys.restart", [this] { restart(); }});
    }
    return table;
}

std::optional<Help> RaceScreen::help() const {
    Help help = race_help(match().setup.game, race().ruleset(), context());
    help.steering = match().people();
    return help;
}

bool RaceScreen::take(const Press& press) {
    return drivers_.take(press, [this] { pause_or_leave(); });
}

void RaceScreen::pause_or_leave() {
    if (match().on_finish) {
        close();
    } else {
        interrupt();
    }
}

void RaceScreen::update(const Input& input) {
    paused_ = false;
    drivers_.read(input);
}

void RaceScreen::tick() {
    between_car_turns_ = false;
    if (paused_ || race().over()) {
        return;
    }
    drivers_.end_tick(race(), countdown_.running());
    if (countdown_.running()) {
        countdown_.tick(context());
        return;
    }
    if (coach_ && !drivers_.has_been_steered()) {
        return; // A newcomer is still reading.
    }
    between_car_turns_ = true;
    session_.tick([this](const Race& /*race*/, const CarTurn& car_turn) { show(car_turn); });
    if (have_all_people_finished()) {
        session_.run_to_end(
            [this](const Race& race, const CarTurn& car_turn) { view_.update(race, car_turn); });
    }
    if (race().over()) {
        finish();
    }
}

bool RaceScreen::have_all_people_finished() const {
    const auto is_still_driven = [this](CarId car) {
        return match().seat_of(car) && !race().car(car).finished_at;
    };
    return race().winner() && !match().seats().empty() &&
           std::ranges::none_of(race().cars(), is_still_driven);
}

void RaceScreen::show(const CarTurn& car_turn) {
    between_car_turns_ = false;
    view_.update(race(), car_turn);
    leads_.observe(race());
    play_sounds(car_turn, race(), context());
    drivers_.rumble(car_turn);
    if (coach_) {
        coach_->observe(car_turn);
    }
    if (ghost_) {
        ghost_->keep_up_with(race());
    }
}

void RaceScreen::finish() {
    if (match().on_finish) {
        const bool lost = race().winner() != CarId::first;
        context().notify(
            Message{lost ? "race.test_lost" : "race.test_over", time_text(race().elapsed())});
        close();
        if (!lost && match().on_finish) {
            match().on_finish(session_.recording());
        }
        return;
    }
    Result result{.series = series_,
                  .race = race(),
                  .replay = session_.recording(),
                  .commentary = view_.commentary(),
                  .leads = leads_};
    if (ghost_) {
        result.ghost_time = ghost_->time();
    }
    store_result(result, context());
    series_ = result.series;
    open<ResultScreen>(std::move(result), sequel());
}

Sequel RaceScreen::sequel() {
    const auto race_on_next_map = [this] {
        close();
        open<RaceScreen>(series_.on_next_map(context()));
    };
    const auto go_to_set_up = [this] {
        context().go_to_title();
        open<SetupScreen>(series_.event(),
                          choices_of(series_.schedule().has_standings() ? series_.first() : match(),
                                     series_.schedule().pack()));
    };
    Sequel choices = sequel_of(series_, [this] { go_on(); }, race_on_next_map, go_to_set_up);
    if (match().ghost) {
        choices.others = {{Message{"menu.back"}, [this] { close(); }}};
    } else if (series_.schedule().has_row(SetupRow::copy_result)) {
        choices.others.insert(choices.others.begin(), copy_result_item(match().setup, context()));
    }
    return choices;
}

void RaceScreen::go_on() {
    close();
    if (series_.schedule().has_standings()) {
        open<StandingsScreen>(series_);
    } else {
        open<RaceScreen>(series_.next(context()));
    }
}

void RaceScreen::restart() {
    close();
    open<RaceScreen>(series_.restarted(context()));
}

void RaceScreen::interrupt() {
    countdown_.restart();
    paused_ = true;
    const bool is_counted = series_.schedule().has_standings();
    // A series is first saved when its first race is over.
    const bool is_saved = is_counted && !series_.legs().empty();
    open_pause(
        context(), *this,
        {{Message{is_counted ? "pause.counted_restart" : "pause.restart"}, [this] { restart(); }}},
        {Message{is_saved ? "pause.counted_leave" : "pause.leave_race"}, [this] { close(); }});
}

void RaceScreen::leave() {
    if (!race().over()) {
        write_recording(match(), session_.recording(), context());
    }
}

std::optional<Remark> RaceScreen::ghost_remark() const {
    if (!ghost_) {
        return match().setup.solo() && !match().on_finish
                   ? std::optional{Remark{Message{"race.no_ghost"}}}
                   : std::nullopt;
    }
    const Ticks gap = ghost_->gap();
    return Remark{Message{"race.ghost_gap", gap_text(gap)},
                  gap > 0 ? Remark::Tone::bad : Remark::Tone::good};
}

void RaceScreen::draw(Canvas& canvas) const {
    view_.draw_field(canvas, race(), context());
    const Hud hud{canvas, race(), context()};
    hud.draw_status(view_.commentary(), ghost_remark());
    hud.draw_keys(match(), view_.commentary(), key_hints_);
    if (const auto place = ghost_ ? ghost_->place() : std::nullopt) {
        draw_on_ground(canvas, origin_of(race(), context()) + *place, {U'○', Colour::text});
    }
    if (countdown_.running() && !paused_) {
        draw_start_guide(canvas, race(), match(), countdown_, context());
    } else if (coach_ && !paused_) {
        coach_->draw(canvas, race(), match(), context());
    }
    view_.draw_cars(canvas, race(), context());
    if (paused_) {
        draw_cell_legend(canvas, race().track().draft, context());
    }
}

std::shared_ptr<Screen> race_against(Context& context, const Replay& run) {
    const RaceSetup& old = run.setup;
    const Match match{.setup = {.game = old.game,
                                .rules = old.rules,
                                .track = old.track,
                                .speed = old.speed,
                                .goal = old.goal,
                                .seed = old.seed,
                                .cars = 1,
                                .head_start = {{old.head_start[best_car_of(run)]}}},
                      .ghost = std::make_shared<const Replay>(run)};
    return std::make_shared<RaceScreen>(context, Series{match});
}

std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track, Company company,
                                   FinishListener on_finish) {
    Match match{.setup = {.game = track->draft.game,
                          .track = track,
                          .goal = track->draft.goal(),
                          .seed = context.fresh_seed(),
                          .cars = company == Company::alone ? 1 : 2}};
    match.on_finish = std::move(on_finish);
    if (company == Company::with_rival) {
        match.entrants[CarId::second] = MyMatch{};
    }
    return std::make_shared<RaceScreen>(context, Series{match});
}

} // namespace rally86
