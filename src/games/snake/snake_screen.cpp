#include "games/snake/snake_screen.hpp"

#include "core/text.hpp"
#include "games/snake/snake_view.hpp"
#include "screen/options/pause.hpp"
#include "screen/widgets/dialog.hpp"
#include "ui/picture.hpp"

namespace rally86 {

SnakeScreen::SnakeScreen(Context& context, SnakeOptions options, Seed seed)
    : Screen(context, {.tune = false, .seating = Seating::live}), options_(options),
      round_(new_snake_round(options.field_size(), duel() ? 2 : 1, seed)) {
    if (const auto records = load_records(context.store, options.table()); !records.empty()) {
        best_ = records.front().value;
    }
    draw_snake_field(field_, round_, options_.block());
}

std::optional<Seat> SnakeScreen::champion() const {
    const auto found = std::ranges::find_if(
        duel_seats, [this](Seat seat) { return wins_[seat] >= options_.goal; });
    return found != duel_seats.end() ? std::optional{*found} : std::nullopt;
}

// Going back from the box plays again too: the next duel is ready under it.
void SnakeScreen::offer_rematch(Seat winner) {
    const Message score{"snake.duel_won", context().player_name(winner), wins_[Seat::first],
                        wins_[Seat::second]};
    wins_ = {};
    paused_ = true;
    countdown_.restart();
    context().play(Cue::win, livery_of(usual_car(winner)).voice);
    open<Dialog>(Message{winner == Seat::first ? "snake.first_wins" : "snake.second_wins"},
                 numbered({{Message{"result.again"}, [] {}},
                           {Message{"pause.leave_game"}, [this] { close(); }}}),
                 score);
}

void SnakeScreen::begin_round() {
    round_ = new_snake_round(round_.size, count_of(round_.snakes), context().fresh_seed());
    draw_snake_field(field_, round_, options_.block());
    ticks_ = 0;
    record_is_new_ = false;
}

bool SnakeScreen::take(const Press& press) {
    if (press.chord == Chord{Key::enter, {.alt = true}}) {
        return false;
    }
    for (int player = 0; player < count_of(round_.snakes); ++player) {
        const auto control =
            context().controllers(people()).control(static_cast<Seat>(player), press);
        // A snake has no action, so the button for help is free.
        if (!control || (control == Control::action && press.key() == Key::gamepad_north)) {
            continue;
        }
        Snake& snake = item(round_.snakes, player);
        const Point way =
            press.repeat || countdown_.running() ? Point{} : input_of(*control).step();
        if (control == Control::pause && !press.repeat) {
            interrupt();
        } else if (options_.steering == SnakeSteering::two_buttons) {
            snake.turn(way.x);
        } else {
            snake.steer(way);
        }
        return true;
    }
    return false;
}

void SnakeScreen::update(const Input& /*input*/) {
    paused_ = false;
    if (round_.ending) {
        if (++ticks_ == 2 * ticks_per_second) {
            begin_round();
            if (const auto winner = champion()) {
                offer_rematch(*winner);
            }
        }
    } else if (countdown_.running()) {
        countdown_.tick(context());
    } else if (++ticks_ == options_.step_time()) {
        ticks_ = 0;
        step();
    }
}

void SnakeScreen::step() {
    using Ending = SnakeRound::Ending;
    const auto rabbit = round_.rabbit;
    round_.step();
    draw_snake_field(field_, round_, options_.block());
    if (round_.rabbit != rabbit) {
        const Seat eater =
            round_.snakes.front().body.front() == rabbit ? Seat::first : Seat::second;
        context().play(Cue::flag, livery_of(usual_car(eater)).voice);
        context().rumble(Rumble::Kind::point, eater, people());
    }
    if (!round_.ending) {
        return;
    }
    context().play(round_.ending == Ending::filled ? Cue::win : Cue::crash);
    for (int player = 0; player < count_of(round_.snakes); ++player) {
        if (item(round_.snakes, player).dead) {
            context().rumble(Rumble::Kind::crash, static_cast<Seat>(player), people());
        }
    }
    wins_[Seat::first] += round_.ending == Ending::first_wins ? 1 : 0;
    wins_[Seat::second] += round_.ending == Ending::second_wins ? 1 : 0;
    enter_score();
}

void SnakeScreen::enter_score() {
    const int score = round_.snakes.front().score;
    const std::optional<NewRecord> of_this_round = record_is_new_ ? record_ : std::nullopt;
    if (auto entered = !duel() && score > 0 ? enter_record(context(), options_.table(), Seat::first,
                                                           score, of_this_round)
                                            : std::nullopt) {
        record_ = std::move(entered);
        record_is_new_ = true;
        best_ = std::max(best_, score);
    }
}

void SnakeScreen::interrupt() {
    paused_ = true;
    countdown_.restart();
    MenuItems own;
    if (record_) {
        own.push_back({Message{"result.sign"},
                       [this, &record = *record_] { sign_record(context(), record); }});
    }
    open_pause(context(), *this, std::move(own),
               {Message{"pause.leave_game"}, [this] { close(); }});
}

void SnakeScreen::leave() {
    if (!round_.ending) {
        enter_score();
    }
}

void SnakeScreen::draw_ending(Canvas& canvas, SnakeRound::Ending ending) const {
    constexpr auto keys =
        names("snake.died", "snake.filled", "snake.first_wins", "snake.second_wins", "snake.draw");
    std::string detail = text(champion() ? "snake.last_round" : "snake.next_round");
    if (record_ && record_is_new_) {
        detail = text("result.placed", record_->record.name, record_->place);
    }
    draw_banner(canvas, text(item(keys, static_cast<int>(ending))), detail);
}

void SnakeScreen::draw(Canvas& canvas) const {
    canvas = field_;
    const Rect row = whole_screen.row(0).inset(1, 0);
    canvas.fill(whole_screen.row(0), Colour::panel);
    canvas.write(row, text("snake.heading", options_.speed), {Colour::accent}, Align::centre);
    if (duel()) {
        for (const Seat seat : duel_seats) {
            const std::string words =
                text("snake.duel_score", context().controllers(two_people).steering_label(seat),
                     item(round_.snakes, static_cast<int>(seat)).score, wins_[seat], options_.goal);
            canvas.write(row, shorten(words, 28), {colour_of(usual_car(seat))},
                         seat == Seat::first ? Align::left : Align::right);
        }
    } else {
        canvas.write(row, text("snake.score", round_.snakes.front().score));
        canvas.write(row, text("snake.best", best_), {Colour::dim}, Align::right);
    }
    if (round_.ending && !paused_) {
        draw_ending(canvas, *round_.ending);
    } else if (countdown_.running() && !paused_) {
        countdown_.draw(canvas, whole_screen.centred(Countdown::size));
    }
}

} // namespace rally86
