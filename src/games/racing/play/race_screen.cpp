#include "games/racing/play/race_screen.hpp"

#include "core/text.hpp"
#include "games/racing/hud/news.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/series/house_line.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/view/cell_legend.hpp"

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

/// The cars of the people at this machine. If there are none, every car is followed alike.
OwnCars cars_to_follow(const Match& match) {
    OwnCars own;
    for (const CarId id : first_cars(match.setup.cars)) {
        own[id] = match.seat_of(id).has_value();
    }
    return own == OwnCars{} ? every_car : own;
}

} // namespace

RaceScreen::RaceScreen(Context& context, Match match, std::unique_ptr<RaceFeed> feed,
                       RaceScreenOptions options)
    : Screen(context, {.tune = false, .seating = Seating::live}), match_(std::move(match)),
      feed_(std::move(feed)), options_(std::move(options)),
      view_(feed_->revealed(), cars_to_follow(match_)), sounds_(context, view_.own()),
      drivers_(context, match_) {
    for (const CarId car : race().cars()) {
        if (!match_.is_remote(car)) {
            feed_->set_source(car, drivers_.source_for(car, race()));
        }
    }
    feed_->set_listener({.on_revealed = std::bind_front(&RaceScreen::on_revealed, this),
                         .on_predicted = std::bind_front(&RaceView::add_predicted_turn, &view_),
                         .on_feedback = [this](const CarTurn& car_turn) {
                             sounds_.play_driving(car_turn);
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

bool RaceScreen::offers_computer() const {
    constexpr Ticks time_to_set_off = 4 * ticks_per_second;
    return options_.on_computer && race().elapsed() >= time_to_set_off && !is_finished_ &&
           !unsteered_seats().empty();
}

Shortcuts RaceScreen::shortcuts() {
    Shortcuts table = options_.keys;
    std::ranges::move(options_.passing_keys(), std::back_inserter(table));
    if (offers_computer()) {
        table.push_back({{Key::tab, Key::gamepad_select}, "keys.computer", options_.on_computer});
    }
    return table;
}

void RaceScreen::refresh() {
    key_hints_ = context().hints(shortcuts());
    if (feed_->countdown().running()) {
        start_guide_.update(race(), match_as_driven(), context());
    }
}

std::optional<Help> RaceScreen::help() const {
    Help help = race_help(match_.setup, context());
    help.steering = match_.people();
    return help;
}

void RaceScreen::update(const Input& input) {
    has_had_input_ = true;
    feed_->resume();
    drivers_.hold(input, race(), feed_->countdown().running());
}

bool RaceScreen::is_reading_advice() const {
    return coach_ && !feed_->countdown().running() && !drivers_.has_been_steered();
}

bool RaceScreen::is_running() const {
    return !feed_->countdown().running() && !is_reading_advice() && !feed_->is_paused() && !banner_;
}

void RaceScreen::advance() {
    const bool was_on_top = std::exchange(is_on_top_, std::exchange(has_had_input_, false));
    const bool was_counting = feed_->countdown().running();
    if (!is_on_top_ && !feed_->is_paused()) {
        drivers_.hold({}, race(), was_counting); // The race goes on, but the keys are a menu's.
    }
    const bool has_changed = !is_reading_advice() && feed_->tick(context());
    const std::optional<Banner> last_banner =
        std::exchange(banner_, feed_->banner(key_hints_.front().keys));
    // In a pause the cars glide on to their cells, and then nothing moves.
    is_animated_ = is_running() || has_changed || view_.is_animating();
    if (is_animated_) {
        animate();
    }
    const bool has_glided = is_animated_ && view_.motion().movement() == Movement::glides;
    stood_still_ = !has_changed && !has_glided && was_on_top && !was_counting &&
                   !feed_->countdown().running() && banner_ == last_banner;
}

// The flow no longer advances a race that is over, but its cars have yet to reach the line.
void RaceScreen::tick() {
    if (is_finished_ && view_.is_animating()) {
        animate();
    }
}

void RaceScreen::animate() {
    for (const CarTurn& car_turn : view_.tick(race(), context().settings)) {
        sounds_.play_arrival(car_turn, race());
    }
    if (ghost_) {
        ghost_->tick(view_.motion());
    }
}

void RaceScreen::interpolate(double part_of_tick) {
    if (is_animated_) {
        view_.interpolate(part_of_tick);
    }
}

std::optional<Soundscape> RaceScreen::soundscape() const {
    Soundscape heard = view_.soundscape(context().settings);
    heard.is_paused = feed_->is_paused() || banner_.has_value();
    // The engines idle through the first countdown, and the tune sets off with the cars.
    if (race().state().car_turns == 0) {
        heard.tune.reset();
    }
    return heard;
}

void RaceScreen::on_revealed(const Race& moment, const CarTurn& car_turn) {
    leads_.observe(moment);
    if (feed_->is_recent(moment)) {
        view_.add_turn(moment, car_turn);
        sounds_.play_alarm(car_turn, moment);
    } else {
        view_.skip_turn(moment, car_turn);
    }
    if (coach_) {
        coach_->observe(car_turn);
    }
    if (ghost_) {
        ghost_->keep_up_with(moment, view_.motion());
    }
}

Result RaceScreen::finish() {
    is_finished_ = true;
    RaceView at_the_end = view_;
    at_the_end.settle(race());
    return {.match = match_,
            .race = feed_->revealed(),
            .replay = recording(),
            .commentary = at_the_end.commentary(),
            .leads = leads_,
            .time_to_arrive = view_.time_to_arrive(),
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
    // The editor's test drive closes at the finish, and still has its fanfare.
    while (is_finished_ && view_.time_to_arrive() > 0) {
        animate();
    }
}

Match RaceScreen::match_as_driven() const {
    Match driven = match_;
    driven.names = with_stand_ins(driver_names(match_, context()), feed_->stand_ins(), context());
    return driven;
}

std::optional<HudAside> RaceScreen::ghost_aside() const {
    if (!ghost_) {
        return options_.has_ghost ? std::optional{HudAside{Message{"race.no_ghost"}}}
                                  : std::nullopt;
    }
    const Ticks gap = ghost_->gap();
    return HudAside{Message{"race.ghost_gap", gap_text(gap)},
                    gap > 0 ? Colour::danger : Colour::text};
}

PerCar<std::string> RaceScreen::reminders() const {
    constexpr Range reminder_time{ticks_per_second, 8 * ticks_per_second};
    PerCar<std::string> keys;
    for (const CarId id : race().cars()) {
        if (!coach_ && reminder_time.contains(race().elapsed()) &&
            race().car(id).heading == Point{}) {
            keys[id] = steering_keys(match_, id, context());
        }
        if (offers_computer() && contains(unsteered_seats(), match_.seat_of(id))) {
            keys[id] = text("race.offer_computer", key_hints_.back().keys);
        }
    }
    return keys;
}

void RaceScreen::draw_aim(Canvas& canvas) const {
    const RaceSetup& setup = match_.setup;
    if (setup.house.any() || setup.mode != RaceMode::usual) {
        canvas.fill(bottom_row, Colour::text);
        canvas.write(bottom_row,
                     setup.house.any() ? house_line(setup.house, context())
                                       : text(message_for("tagline", setup.kind())),
                     {Colour::background}, Align::centre);
    }
}

void RaceScreen::draw(Canvas& canvas) const {
    const Match driven = match_as_driven();
    view_.draw_field(canvas, context());
    const Hud hud{canvas, view_, context()};
    hud.draw_drivers(driven.names, ghost_aside());
    hud.draw_footer(key_hints_);
    const bool is_live = !feed_->is_paused() && !banner_ && !is_finished_;
    if (is_live && feed_->countdown().running()) {
        start_guide_.draw(canvas, feed_->countdown());
        draw_aim(canvas);
    } else if (is_live) {
        if (is_reading_advice()) {
            start_guide_.draw_way(canvas);
        }
        if (coach_) {
            coach_->draw(canvas, view_.race(), driven, context());
        }
        draw_news(canvas, view_, context(), reminders());
    }
    if (ghost_) {
        ghost_->draw(canvas, view_, context());
    }
    view_.draw_cars(canvas, context());
    if (feed_->is_paused()) {
        draw_cell_legend(canvas, race().track().draft, context());
    }
    if (banner_ && is_on_top_) {
        draw_race_banner(canvas, *banner_, context());
    }
}

} // namespace rally86
