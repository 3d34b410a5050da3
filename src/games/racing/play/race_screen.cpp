#include "games/racing/play/race_screen.hpp"

#include "files/replay_file.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/play/result_screen.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/series/standings_screen.hpp"
#include "games/racing/view/hud.hpp"
#include "screen/widgets/pause.hpp"

namespace rally86 {

RaceScreen::RaceScreen(Context& context, Match match)
    : Screen(context, {.tune = false, .seating = Seating::live}), match_(std::move(match)),
      race_(match_.setup), replay_{match_.setup}, view_(race_) {
    for (const CarId car : race_.cars()) {
        replay_.names[car] = driver_name(match_, car, context);
        if (const Level* level = std::get_if<Level>(&match_.entrants[car])) {
            drivers_[car].emplace(race_, car, *level);
        }
    }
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
    return {.opposite_keys = race_.ruleset().opposite_keys,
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
        const auto control = context().controllers(match_.people()).control(seat, press);
        if (control && !press.repeat && control == Control::pause) {
            shortcuts().front().run();
        } else if (control && !press.repeat) {
            steering_[seat].press(pad_of(*control), steering_options());
        }
        if (control) {
            return true;
        }
    }
    return false;
}

void RaceScreen::update(const Input& input) {
    paused_ = false;
    for (const CarId car : race_.cars()) {
        if (const auto seat = match_.seat_of(car)) {
            steering_[*seat].hold(context().controllers(match_.people()).held(*seat, input));
            if (countdown_.running() || race_.car(car).stall > 0) {
                steering_[*seat].drop_taps();
            }
        }
    }
    if (countdown_.running()) {
        countdown_.tick(context());
    } else if (!race_.winner() && ++since_half_turn_ == race_.ticks_until_due()) {
        since_half_turn_ = 0;
        play_half_turn();
    }
}

void RaceScreen::play_half_turn() {
    const auto seat = match_.seat_of(race_.due());
    const Pad pad =
        seat ? steering_[*seat].take(steering_options()) : drivers_[race_.due()]->drive(race_);
    replay_.record(race_, pad);
    const HalfTurn half_turn = race_.play(pad);
    view_.update(race_, half_turn);
    play_sounds(half_turn, race_, context());
    if (seat && (half_turn.has(CarEvent::crashed) || half_turn.has(CarEvent::scored))) {
        context().rumble(half_turn.has(CarEvent::scored) ? Rumble::Kind::point
                                                         : Rumble::Kind::crash,
                         *seat, match_.people());
    }
    if (ghost_) {
        ghost_->keep_up_with(race_);
    }
    if (race_.winner()) {
        finish();
    }
}

void RaceScreen::finish() {
    if (match_.mode == Mode::test_drive) {
        context().notify(Message{"race.test_over", time_text(race_.elapsed())});
        close();
        return;
    }
    const CarId winner = race_.winner().value_or(CarId::first);
    const std::string title = map_title(match_.setup, context());
    ++match_.tally[winner];
    if (match_.mode == Mode::cup) {
        match_.legs.push_back({match_.setup.game,
                               match_.map,
                               title,
                               {{race_.car(CarId::first).score, race_.car(CarId::second).score}}});
    }
    write_recording();
    save_recent(context().store, replay_);
    if (match_.mode == Mode::trial) {
        offer_ghost(context().store, replay_);
    }
    const auto seat = match_.seat_of(winner);
    const auto table = seat ? record_table(match_.setup, title) : std::nullopt;
    open<ResultScreen>(
        Result{match_, race_, replay_, view_.commentary(),
               table ? enter_record(context(), *table, *seat, race_.elapsed()) : std::nullopt,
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
    if (!race_.winner()) {
        write_recording();
    }
}

void RaceScreen::write_recording() {
    if (!match_.record_to) {
        return;
    }
    try {
        save_recording(*match_.record_to, replay_);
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
    const Ticks gap = ghost_->gap(race_);
    return Remark{Message{"race.ghost_gap", gap_text(gap)},
                  gap > 0 ? Remark::Tone::bad : Remark::Tone::good};
}

void RaceScreen::draw(Canvas& canvas) const {
    view_.draw_field(canvas, race_, context());
    const Hud hud{canvas, race_, context()};
    hud.draw_status(view_.commentary(), ghost_remark());
    hud.draw_keys(match_, key_hints_);
    if (const auto place = ghost_ ? ghost_->place() : std::nullopt) {
        canvas.put(origin_of(race_, context()) + *place, U'○', {Colour::text, Colour::background});
    }
    if (countdown_.running() && !paused_) {
        draw_start_guide(canvas, race_, match_, countdown_, context());
    }
    view_.draw_cars(canvas, race_, context());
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
