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
    for (const Seat seat : race_.seats()) {
        replay_.names[seat] = driver_name(match_, seat, context);
        if (const auto level = level_of(match_.players[seat])) {
            drivers_[seat].emplace(race_, seat, *level);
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
    if (match_.setup.cars == 1) {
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
            .turn = 2 * half_turn_ticks(match_.setup.speed)};
}

bool RaceScreen::take(const Press& press) {
    // Alt+Enter is fullscreen, though Enter is a player's key.
    if (press.chord == Chord{Key::enter, {.alt = true}}) {
        return false;
    }
    for (const Seat seat : race_.seats()) {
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
    for (const Seat seat : race_.seats()) {
        steering_[seat].hold(context().controllers(match_.people()).held(seat, input));
        if (countdown_.running() || race_.car(seat).stall > 0) {
            steering_[seat].drop_taps();
        }
    }
    if (countdown_.running()) {
        countdown_.tick(context());
    } else if (!race_.winner() && ++since_half_turn_ == race_.ticks_per_play()) {
        since_half_turn_ = 0;
        play_half_turn();
    }
}

void RaceScreen::play_half_turn() {
    const Seat seat = race_.due();
    auto& driver = drivers_[seat];
    const Pad pad = driver ? driver->drive(race_) : steering_[seat].take(steering_options());
    replay_.record(race_, pad);
    const HalfTurn half_turn = race_.play(pad);
    view_.update(race_, half_turn);
    play_sounds(half_turn, race_, context());
    if (half_turn.crashed || half_turn.scored) {
        context().rumble(half_turn.scored ? Rumble::Kind::point : Rumble::Kind::crash, seat,
                         match_.people());
    }
    if (ghost_) {
        ghost_->advance();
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
    const Seat winner = race_.winner().value_or(Seat::first);
    const std::string title = map_title(match_.setup, context());
    ++match_.tally[winner];
    if (match_.mode == Mode::cup) {
        match_.legs.push_back({match_.setup.game,
                               match_.map,
                               title,
                               {{race_.car(Seat::first).score, race_.car(Seat::second).score}}});
    }
    write_recording();
    save_recent(context().store, replay_);
    if (match_.mode == Mode::trial) {
        offer_ghost(context().store, replay_);
    }
    const auto table = match_.people()[winner] ? record_table(match_.setup, title) : std::nullopt;
    open<ResultScreen>(
        Result{match_, race_, replay_, view_.commentary(),
               table ? enter_record(context(), *table, winner, race_.elapsed()) : std::nullopt,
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
    const Ticks gap = ghost_->gap(view_.commentary().progress(race_, Seat::first), race_);
    return Remark{Message{"race.ghost_gap", gap_text(gap)},
                  gap > 0 ? Remark::Tone::bad : Remark::Tone::good};
}

void RaceScreen::draw(Canvas& canvas) const {
    view_.draw_field(canvas, race_, context());
    const Hud hud{canvas, race_, context()};
    hud.draw_status(view_.commentary(), ghost_remark());
    hud.draw_keys(match_.people(), key_hints_);
    if (const auto place = ghost_ ? ghost_->place() : std::nullopt) {
        canvas.put(origin_of(race_, context()) + *place, U'○', {Colour::text, Colour::background});
    }
    if (countdown_.running() && !paused_) {
        draw_start_guide(canvas, race_, view_.commentary(), match_, countdown_, context());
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
