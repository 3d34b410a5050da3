#include "games/racing/play/race_screen.hpp"

#include "games/racing/play/race_help.hpp"
#include "games/racing/play/result_screen.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/series/standings_screen.hpp"
#include "games/racing/view/cell_legend.hpp"
#include "games/racing/view/hud.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "screen/widgets/pause.hpp"

namespace rally86 {

RaceScreen::RaceScreen(Context& context, Series series)
    : Screen(context, {.tune = false, .seating = Seating::live}), series_(std::move(series)),
      session_(match().setup), view_(race()) {
    PerCar<std::string> names;
    for (const CarId car : race().cars()) {
        names[car] = driver_name(match(), car, context);
        if (const auto seat = match().seat_of(car)) {
            session_.set_source(car, [this, &steering = steering_[*seat]](const Race& /*race*/) {
                return steering.take(steering_options());
            });
        } else {
            set_driver(session_, car, level_of(match().entrants[car], context.settings).value());
        }
    }
    session_.record(names);
    if (series_.event().against_clock) {
        if (auto run = load_ghost(context.store, race().setup())) {
            ghost_.emplace(std::move(*run));
        }
    }
}

Shortcuts RaceScreen::shortcuts() {
    Shortcuts table;
    if (series_.event().from_editor) {
        table.push_back(
            {{Key::escape, Key::f5, Key::pad_start}, "keys.to_editor", [this] { close(); }});
    } else {
        table.push_back({pause_keys(), "keys.pause", [this] { interrupt(); }});
    }
    if (match().setup.solo()) {
        table.push_back(
            {{Key::r, Key::backspace, Key::pad_select}, "keys.restart", [this] { restart(); }});
    }
    return table;
}

std::optional<Help> RaceScreen::help() const {
    Help help = race_help(match().setup.game, race().ruleset(), context());
    help.steering = match().people();
    return help;
}

SteeringOptions RaceScreen::steering_options() const {
    const Settings& settings = context().settings;
    return {.opposite_keys = race().ruleset().opposite_keys,
            .diagonal_time = settings.diagonal_time,
            .keep_going = settings.keep_going,
            .turn = turn_ticks(match().setup.speed)};
}

bool RaceScreen::take(const Press& press) {
    // Alt+Enter is fullscreen, though Enter is a player's key.
    if (press.chord == Chord{Key::enter, {.alt = true}}) {
        return false;
    }
    for (const Seat seat : all_seats) {
        const auto control = controllers().control(seat, press);
        if (!control) {
            continue;
        }
        if (press.repeat) {
            return true;
        }
        if (*control == Control::pause) {
            pause_or_leave();
        } else {
            steering_[seat].press(pad_of(*control), steering_options());
        }
        return true;
    }
    return false;
}

void RaceScreen::pause_or_leave() {
    if (series_.event().from_editor) {
        close();
    } else {
        interrupt();
    }
}

void RaceScreen::update(const Input& input) {
    paused_ = false;
    for (const Seat seat : all_seats) {
        held_[seat] = controllers().held(seat, input);
    }
}

void RaceScreen::tick() {
    between_half_turns_ = false;
    if (paused_ || race().over()) {
        return;
    }
    steer();
    if (countdown_.running()) {
        countdown_.tick(context());
        return;
    }
    between_half_turns_ = true;
    session_.tick([this](const Race& /*race*/, const HalfTurn& half_turn) { show(half_turn); });
    if (race().over()) {
        finish();
    }
}

void RaceScreen::steer() {
    for (const CarId car : race().cars()) {
        if (const auto seat = match().seat_of(car)) {
            steering_[*seat].hold(held_[*seat]);
            // A graze is too short to cost the player a tap.
            const bool wrecked = race().car(car).wrecked && race().car(car).stall > 0;
            if (countdown_.running() || wrecked) {
                steering_[*seat].drop_taps();
            }
        }
    }
    held_ = {};
}

void RaceScreen::show(const HalfTurn& half_turn) {
    between_half_turns_ = false;
    view_.update(race(), half_turn);
    leads_.observe(race());
    play_sounds(half_turn, race(), context());
    if (const auto seat = match().seat_of(half_turn.car)) {
        if (half_turn.has(CarEvent::scored)) {
            context().rumble(Rumble::Kind::point, *seat, match().people());
        } else if (half_turn.has(CarEvent::crashed) || half_turn.has(CarEvent::blown_up)) {
            context().rumble(Rumble::Kind::crash, *seat, match().people());
        }
    }
    if (ghost_) {
        ghost_->keep_up_with(race());
    }
}

void RaceScreen::finish() {
    if (series_.event().from_editor) {
        const bool lost = race().winner() != CarId::first;
        context().notify(
            Message{lost ? "race.test_lost" : "race.test_over", time_text(race().elapsed())});
        close();
        return;
    }
    series_.add_result(race(), map_title(race().setup(), context()));
    Result result{.series = series_,
                  .race = race(),
                  .replay = session_.recording(),
                  .commentary = view_.commentary(),
                  .leads = leads_};
    if (ghost_) {
        result.ghost_time = ghost_->time();
    }
    store_result(result, context());
    open<ResultScreen>(
        std::move(result), [this] { go_on(); },
        [this] {
            close();
            open<RaceScreen>(series_.on_next_map(context()));
        });
}

void RaceScreen::go_on() {
    close();
    if (series_.event().wins_needed) {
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
    open_pause(context(), *this, {{Message{"pause.restart"}, [this] { restart(); }}},
               {Message{"pause.leave_race"},
                [this] { before_leaving(context(), series_, [this] { close(); }); }});
}

void RaceScreen::leave() {
    if (!race().over()) {
        write_recording(match(), session_.recording(), context());
    }
}

std::optional<Remark> RaceScreen::ghost_remark() const {
    if (!ghost_) {
        return series_.event().against_clock ? std::optional{Remark{Message{"race.no_ghost"}}}
                                             : std::nullopt;
    }
    const Ticks gap = ghost_->gap(race());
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
    }
    view_.draw_cars(canvas, race(), context());
    if (paused_) {
        draw_cell_legend(canvas, race().track().draft, context());
    }
}

std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track, Company company) {
    Match match{.setup = {.game = track->draft.game,
                          .track = track,
                          .goal = track->draft.goal(),
                          .seed = context.fresh_seed(),
                          .cars = company == Company::alone ? 1 : 2}};
    if (company == Company::with_rival) {
        match.entrants[CarId::second] = MyMatch{};
    }
    return std::make_shared<RaceScreen>(context, Series{Event::test_drive, match});
}

} // namespace rally86
