#include "games/racing/play/race_screen.hpp"

#include "core/text.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/view/cell_legend.hpp"
#include "games/racing/view/hud.hpp"
#include "games/racing/view/race_sounds.hpp"

namespace rally86 {

namespace {

void draw_race_banner(Canvas& canvas, const Banner& banner, const Context& context) {
    constexpr int widest = screen_size.width - 8;
    const std::string headline = shorten(context.text(banner.headline), widest);
    const std::string hint = banner.hint ? shorten(context.text(*banner.hint), widest) : "";
    const int width = std::max(width_of(headline), width_of(hint));
    const Rect inside = whole_screen.centred({width, hint.empty() ? 1 : 3});
    canvas.panel(inside.inset(-3, -2), {}, banner.colour);
    canvas.write(inside, headline, {}, Align::centre);
    canvas.write(inside.row(2), hint, {Colour::dim}, Align::centre);
}

} // namespace

RaceScreen::RaceScreen(Context& context, Match match, std::unique_ptr<RaceFeed> feed,
                       RaceScreenOptions options)
    : Screen(context, {.tune = false, .seating = Seating::live}), match_(std::move(match)),
      feed_(std::move(feed)), options_(std::move(options)), view_(feed_->revealed()),
      drivers_(context, match_) {
    for (const CarId car : race().cars()) {
        if (!match_.is_remote(car)) {
            feed_->set_source(car, drivers_.source_for(car, race()));
        }
    }
    feed_->set_listener({.on_revealed = std::bind_front(&RaceScreen::on_revealed, this),
                         .on_feedback = [this, &context](const CarTurn& car_turn) {
                             play_events(car_turn, match_.setup.game, context);
                             drivers_.rumble(car_turn);
                         }});
    if (match_.coached && !match_.is_online() && match_.seat_of(CarId::first)) {
        coach_.emplace(race(), CarId::first);
    }
    if (match_.ghost) {
        ghost_.emplace(match_.ghost);
    } else if (auto run =
                   options_.has_ghost ? load_ghost(context.store, match_.setup) : std::nullopt) {
        ghost_.emplace(std::make_shared<const Replay>(std::move(*run)));
    }
    refresh();
}

std::optional<Help> RaceScreen::help() const {
    Help help = race_help(match_.setup.game, race().ruleset(), context());
    help.steering = match_.people();
    return help;
}

void RaceScreen::update(const Input& input) {
    has_had_input_ = true;
    feed_->resume();
    drivers_.hold(input, race(), feed_->countdown().running());
}

void RaceScreen::advance() {
    const bool was_on_top = std::exchange(is_on_top_, std::exchange(has_had_input_, false));
    const bool was_counting = feed_->countdown().running();
    if (!is_on_top_ && !feed_->is_paused()) {
        drivers_.hold({}, race(), was_counting); // The race goes on, but the keys are a menu's.
    }
    const bool is_reading_advice = coach_ && !was_counting && !drivers_.has_been_steered();
    const bool has_changed = !is_reading_advice && feed_->tick(context());
    const std::optional<Banner> last_banner =
        std::exchange(banner_, feed_->banner(key_hints_.front().keys));
    stood_still_ = !has_changed && was_on_top && !was_counting && !feed_->countdown().running() &&
                   banner_ == last_banner;
}

void RaceScreen::on_revealed(const Race& moment, const CarTurn& car_turn) {
    view_.update(moment, car_turn);
    leads_.observe(moment);
    if (feed_->is_recent(moment)) {
        play_alarm(car_turn, moment, context());
    }
    if (coach_) {
        coach_->observe(car_turn);
    }
    if (ghost_) {
        ghost_->keep_up_with(moment);
    }
}

Result RaceScreen::finish() {
    is_finished_ = true;
    return {.match = match_,
            .race = feed_->revealed(),
            .replay = recording(),
            .commentary = view_.commentary(),
            .leads = leads_,
            .ghost_time = ghost_ ? ghost_->time() : std::nullopt};
}

void RaceScreen::leave() {
    // A shared race may go on without this screen.
    for (const CarId car : race().cars()) {
        if (!match_.is_remote(car)) {
            feed_->set_source(car, {});
        }
    }
    feed_->set_listener({});
    if (!is_finished_) {
        options_.on_abandon(recording());
    }
}

std::optional<Remark> RaceScreen::ghost_remark() const {
    if (!ghost_) {
        return options_.has_ghost ? std::optional{Remark{Message{"race.no_ghost"}}} : std::nullopt;
    }
    const Ticks gap = ghost_->gap();
    return Remark{Message{"race.ghost_gap", gap_text(gap)},
                  gap > 0 ? Remark::Tone::bad : Remark::Tone::good};
}

void RaceScreen::draw(Canvas& canvas) const {
    Match driven = match_;
    driven.names = with_stand_ins(driver_names(match_, context()), feed_->stand_ins(), context());

    view_.draw_field(canvas, race(), context());
    const Hud hud{canvas, race(), context()};
    hud.draw_status(view_.commentary(), ghost_remark());
    hud.draw_keys(driven, view_.commentary(), key_hints_);
    if (const auto place = ghost_ ? ghost_->place() : std::nullopt) {
        draw_on_ground(canvas, origin_of(race(), context()) + *place, {U'○', Colour::text});
    }
    const bool is_live = !feed_->is_paused() && !banner_ && !is_finished_;
    if (is_live && feed_->countdown().running()) {
        draw_start_guide(canvas, race(), driven, feed_->countdown(), context());
    } else if (is_live && coach_) {
        coach_->draw(canvas, race(), driven, context());
    }
    view_.draw_cars(canvas, race(), context());
    if (feed_->is_paused()) {
        draw_cell_legend(canvas, race().track().draft, context());
    }
    if (banner_ && is_on_top_) {
        draw_race_banner(canvas, *banner_, context());
    }
}

} // namespace rally86
