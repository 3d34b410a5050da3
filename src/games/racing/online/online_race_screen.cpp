#include "games/racing/online/online_race_screen.hpp"

#include "games/racing/online/roster.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/view/hud.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "screen/options/pause.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

OnlineRaceScreen::OnlineRaceScreen(Context& context, NetSession& session, Series series,
                                   LobbyHooks lobby)
    : Screen(context, {.tune = false, .seating = Seating::live}), session_(session),
      race_(session.race()), series_(std::move(series)), lobby_(std::move(lobby)),
      view_(race_->revealed()), drivers_(context, match()) {
    take_the_wheel();
    refresh();
}

Replay OnlineRaceScreen::recording() const {
    Replay replay = race_->recording();
    replay.stand_ins = race_->stand_ins();
    return replay;
}

Match OnlineRaceScreen::match_as_driven() const {
    Match driven = match();
    StandIns stand_ins;
    for (const CarId car : race_->shown().cars()) {
        stand_ins[car] = stored_ ? race_->stand_ins()[car] : session_.is_stood_in(car);
    }
    driven.names = with_stand_ins(driver_names(driven, context()), stand_ins, context());
    return driven;
}

void OnlineRaceScreen::take_the_wheel() {
    for (const CarId car : race_->shown().cars()) {
        if (!match().is_remote(car)) {
            race_->set_source(car, drivers_.source_for(car, race_->shown()));
        }
    }
    const auto follow = [this](const Race& race, const CarTurn& car_turn) {
        view_.update(race, car_turn);
        leads_.observe(race);
        if (race_->is_recent(race)) {
            play_alarm(car_turn, race, context());
        }
    };
    const auto emit_feedback = [this](const CarTurn& car_turn) {
        play_events(car_turn, match().setup.game, context());
        drivers_.rumble(car_turn);
    };
    race_->set_listener({follow, emit_feedback});
}

Shortcuts OnlineRaceScreen::shortcuts() {
    return {{pause_keys(), "keys.menu", [this] { open_menu(); }}};
}

std::optional<Help> OnlineRaceScreen::help() const {
    Help help = race_help(match().setup.game, race_->shown().ruleset(), context());
    help.steering = match().people();
    return help;
}

bool OnlineRaceScreen::take(const Press& press) {
    return drivers_.take(press, [this] { open_menu(); });
}

// The lobby's tick takes the inputs, and comes between this and the screen's own.
void OnlineRaceScreen::update(const Input& input) {
    drivers_.read(input);
    drivers_.end_tick(race_->shown(), countdown_.running());
    has_had_input_ = true;
}

void OnlineRaceScreen::tick() {
    const bool was_on_top = std::exchange(on_top_, std::exchange(has_had_input_, false));
    if (!on_top_) {
        drivers_.end_tick(race_->shown(), countdown_.running());
    }
    // A lobby that is closing this screen has asked for it already.
    if (!context().transitions.empty()) {
        return;
    }
    if (race_->is_desynced()) {
        stop_desynced();
        return;
    }
    if (stored_) {
        return;
    }
    // The menu is for one stage, and whoever is in it must see that the race has stopped or goes
    // on.
    if (const bool paused = session_.stage() == RaceStage::paused;
        std::exchange(paused_, paused) != paused) {
        close_menus();
    }
    const bool was_counting = countdown_.running();
    countdown_.count_to(race_->countdown(), context());
    const std::optional<LinkBanner> last_banner =
        std::exchange(banner_, banner_for(session_, key_hints_.front().keys));
    still_ = !race_->has_changed() && was_on_top && !was_counting && !countdown_.running() &&
             banner_ == last_banner;

    if (race_->revealed().over()) {
        finish();
    }
}

void OnlineRaceScreen::open_menu() {
    const auto leave_game = [this] {
        confirm(context(), lobby_.warning, "net.leave", [this] { context().go_to_title(); });
    };
    open_pause(context(), *this, lobby_.menu_items(), {Message{"net.leave"}, leave_game},
               {.title = Message{paused_ ? "pause.title" : "online.goes_on"},
                .first = {Message{paused_ ? "pause.continue" : "online.pause"},
                          [this] { session_.set_paused(!paused_); }}});
}

void OnlineRaceScreen::close_menus() {
    context().transitions.push_back({Transition::Close::above, this});
}

void OnlineRaceScreen::finish() {
    stored_ = true;
    const Race& race = race_->revealed();
    Result result{.series = series_,
                  .race = race,
                  .replay = recording(),
                  .commentary = view_.commentary(),
                  .leads = leads_};
    store_result(result, context());
    series_ = result.series;
    Sequel sequel = lobby_.sequel(series_);
    sequel.warning = lobby_.warning;
    close_menus();
    open<ResultScreen>(std::move(result), std::move(sequel));
}

void OnlineRaceScreen::stop_desynced() {
    stored_ = true;
    write_recording(match(), recording(), context());
    keep_replay(context().store, recording());
    lobby_.back_to_lobby();
    context().open(failure_box(context(), Message{"net.out_of_step"}));
}

void OnlineRaceScreen::leave() {
    for (const CarId car : race_->shown().cars()) {
        if (!match().is_remote(car)) {
            race_->set_source(car, {});
        }
    }
    race_->set_listener({});
    if (!stored_ && !recording().turns.empty()) {
        write_recording(match(), recording(), context());
        save_recent(context().store, recording());
        context().notify(Message{"net.replay_kept"});
    }
}

void OnlineRaceScreen::draw(Canvas& canvas) const {
    const Race& race = race_->shown();
    view_.draw_field(canvas, race, context());
    const Hud hud{canvas, race, context()};
    hud.draw_status(view_.commentary());
    hud.draw_keys(match_as_driven(), view_.commentary(), key_hints_);
    if (countdown_.running() && !banner_ && !stored_) {
        draw_start_guide(canvas, race, match_as_driven(), countdown_, context());
    }
    view_.draw_cars(canvas, race, context());
    if (banner_ && on_top_) {
        draw_banner(canvas, *banner_, context());
    }
}

} // namespace rally86
