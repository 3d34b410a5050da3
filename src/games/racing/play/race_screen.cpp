#include "games/racing/play/race_screen.hpp"

#include "files/replay_file.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/play/result_screen.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/series/standings_screen.hpp"
#include "games/racing/view/hud.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "screen/widgets/pause.hpp"

namespace rally86 {

RaceScreen::RaceScreen(Context& context, Match match)
    : Screen(context, {.tune = false, .seating = Seating::live}), match_(std::move(match)),
      session_(match_.setup), view_(race()) {
    PerCar<std::string> names;
    for (const CarId car : race().cars()) {
        names[car] = driver_name(match_, car, context);
        if (const auto seat = match_.seat_of(car)) {
            session_.set_source(car, [this, &steering = steering_[*seat]](const Race& /*race*/) {
                return steering.take(steering_options());
            });
        } else {
            set_driver(session_, car, std::get<Level>(match_.entrants[car]));
        }
    }
    session_.record(names);
    if (auto run =
            match_.mode == Mode::trial ? load_ghost(context.store, match_.setup) : std::nullopt) {
        ghost_.emplace(std::move(*run));
    }
}

Shortcuts RaceScreen::shortcuts() {
    Shortcuts table;
    if (match_.mode == Mode::test_drive) {
        table.push_back(
            {{Key::escape, Key::f5, Key::pad_start}, "keys.to_editor", [this] { close(); }});
    } else {
        table.push_back({pause_keys(), "keys.pause", [this] { interrupt(); }});
    }
    if (match_.setup.solo()) {
        table.push_back(
            {{Key::r, Key::backspace, Key::pad_select}, "keys.restart", [this] { restart(); }});
    }
    key_hints_ = context().hints(table);
    return table;
}

std::optional<Help> RaceScreen::help() const {
    Help help = race_help(match_.setup.game, context());
    help.steering = match_.people();
    return help;
}

SteeringOptions RaceScreen::steering_options() const {
    const Settings& settings = context().settings;
    return {.opposite_keys = race().ruleset().opposite_keys,
            .diagonal_time = settings.diagonal_time,
            .keep_going = settings.keep_going,
            .turn = turn_ticks(match_.setup.speed)};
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
    if (match_.mode == Mode::test_drive) {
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
    if (paused_ || race().winner()) {
        return;
    }
    steer();
    if (countdown_.running()) {
        countdown_.tick(context());
        return;
    }
    session_.tick([this](const Race& /*race*/, const HalfTurn& half_turn) { show(half_turn); });
    if (race().winner()) {
        finish();
    }
}

void RaceScreen::steer() {
    for (const CarId car : race().cars()) {
        if (const auto seat = match_.seat_of(car)) {
            steering_[*seat].hold(held_[*seat]);
            if (countdown_.running() || race().car(car).stall > 0) {
                steering_[*seat].drop_taps();
            }
        }
    }
    held_ = {};
}

void RaceScreen::show(const HalfTurn& half_turn) {
    view_.update(race(), half_turn);
    play_sounds(half_turn, race(), context());
    if (const auto seat = match_.seat_of(half_turn.car)) {
        if (half_turn.has(CarEvent::scored)) {
            context().rumble(Rumble::Kind::point, *seat, match_.people());
        } else if (half_turn.has(CarEvent::crashed)) {
            context().rumble(Rumble::Kind::crash, *seat, match_.people());
        }
    }
    if (ghost_) {
        ghost_->keep_up_with(race());
    }
}

void RaceScreen::finish() {
    if (match_.mode == Mode::test_drive) {
        context().notify(Message{"race.test_over", time_text(race().elapsed())});
        close();
        return;
    }
    const CarId winner = race().winner().value_or(CarId::first);
    const std::string title = map_title(match_.setup, context());
    ++match_.tally[winner];
    if (match_.mode == Mode::cup) {
        match_.legs.push_back(
            {match_.setup.game,
             match_.map,
             title,
             {{race().car(CarId::first).score, race().car(CarId::second).score}}});
    }
    write_recording();
    save_recent(context().store, session_.recording());
    if (match_.mode == Mode::trial) {
        offer_ghost(context().store, session_.recording());
    }
    const auto seat = match_.seat_of(winner);
    const auto table = seat ? record_table(match_.setup, title) : std::nullopt;
    open<ResultScreen>(
        Result{match_, race(), session_.recording(), view_.commentary(),
               table ? enter_record(context(), *table, *seat, race().elapsed()) : std::nullopt,
               ghost_ ? std::optional{ghost_->time()} : std::nullopt},
        [this] { go_on(); });
}

void RaceScreen::go_on() {
    if (match_.mode != Mode::cup) {
        restart();
        return;
    }
    close();
    open<StandingsScreen>(match_);
}

void RaceScreen::restart() {
    close();
    open<RaceScreen>(rematch(match_, context()));
}

void RaceScreen::interrupt() {
    countdown_.restart();
    paused_ = true;
    open_pause(context(), *this, {{Message{"pause.restart"}, [this] { restart(); }}},
               {Message{"pause.leave_race"},
                [this] { before_leaving(context(), match_, [this] { close(); }); }});
}

void RaceScreen::leave() {
    if (!race().winner()) {
        write_recording();
    }
}

void RaceScreen::write_recording() {
    if (!match_.record_to) {
        return;
    }
    try {
        save_recording(*match_.record_to, session_.recording());
    } catch (const Failure& failure) {
        context().notify(failure.message());
        context().failures.push_back(failure.message());
    }
}

std::optional<Remark> RaceScreen::ghost_remark() const {
    if (!ghost_) {
        return match_.mode == Mode::trial ? std::optional{Remark{Message{"race.no_ghost"}}}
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
    hud.draw_keys(match_, key_hints_);
    if (const auto place = ghost_ ? ghost_->place() : std::nullopt) {
        canvas.put(origin_of(race(), context()) + *place, U'○', {Colour::text, Colour::background});
    }
    if (countdown_.running() && !paused_) {
        draw_start_guide(canvas, race(), match_, countdown_, context());
    }
    view_.draw_cars(canvas, race(), context());
}

std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track) {
    const RaceSetup setup{.game = track->draft.game,
                          .track = track,
                          .goal = track->draft.goal(),
                          .seed = context.fresh_seed(),
                          .cars = 1};
    return std::make_shared<RaceScreen>(context, Match{Mode::test_drive, setup});
}

} // namespace rally86
