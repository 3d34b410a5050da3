#include "games/racing/play/coach.hpp"

#include "core/text.hpp"
#include "games/racing/view/race_view.hpp"
#include "screen/screen.hpp"

namespace rally86 {

namespace {

constexpr Size advice_box{42, 5};

/// The place nearest to the middle of a map where the box covers only walls.
std::optional<Rect> room_off_the_road(const Layout& layout) {
    const Rect map = layout.signs.area();
    const Rect middle = map.centred(advice_box);
    const auto away = [&middle](Rect box) {
        return std::abs(box.x - middle.x) + std::abs(box.y - middle.y);
    };
    std::optional<Rect> best;
    for (const Point corner : map.inset(0, 1)) {
        const Rect box = Rect::of(advice_box, corner);
        bool fits = box.right() <= map.right() && box.bottom() < map.bottom() &&
                    (!best || away(box) < away(*best));
        if (!fits) {
            continue;
        }
        for (const Point cell : box) {
            fits = fits && !layout.terrain.open.contains(cell);
        }
        best = fits ? box : best;
    }
    return best;
}

} // namespace

Coach::Coach(const Race& race, CarId pupil)
    : pupil_(pupil), box_(room_off_the_road(race.track().layout)) {}

void Coach::observe(const CarTurn& car_turn) {
    constexpr int moves_to_learn = 8;
    if (car_turn.car != pupil_) {
        return;
    }
    const bool moved = !car_turn.path.empty();
    const auto learn = [this](Lesson lesson, bool done) {
        if (done) {
            learnt_.insert(lesson);
        }
    };
    moves_ += moved ? 1 : 0;
    learn(Lesson::drive, moves_ >= moves_to_learn);
    learn(Lesson::diagonal, moved && car_turn.step.x != 0 && car_turn.step.y != 0);
    learn(Lesson::boost, car_turn.has(CarEvent::boosted));
    learn(Lesson::crate, car_turn.has(CarEvent::opened_crate));
    learn(Lesson::score, car_turn.has(CarEvent::scored));
}

std::optional<Message> Coach::advice(const Race& race, const Match& match,
                                     const Context& context) const {
    const Car& car = race.car(pupil_);
    const Seat seat = match.seat_of(pupil_).value();
    const Controllers controllers = context.controllers(match.people());
    const Message action_key = controllers.label(seat, Control::action);
    const Action action = race.ruleset().action;
    const ModeInfo& mode = mode_of(race.setup().kind());
    const auto is_new = [this](Lesson lesson) { return !learnt_.contains(lesson); };
    if (car.wrecked && car.stall > 0) {
        return Message{"coach.crash"};
    }
    if (is_new(Lesson::drive)) {
        const Message steering = controllers.steering_label(seat);
        return Message{mode.how_to_start, encode(sign_of(pupil_)),
                       steering == Message{"device.gamepad"} ? Message{"coach.stick"} : steering};
    }
    if (car.kit.item) {
        return Message{"coach.item", action_key, message_for("item", *car.kit.item)};
    }
    if (action == Action::uses_item && is_new(Lesson::crate)) {
        return Message{"coach.crate"};
    }
    if (is_new(Lesson::diagonal)) {
        return Message{"coach.diagonal"};
    }
    if (action == Action::fires_boost && is_new(Lesson::boost)) {
        return Message{"coach.boost", action_key};
    }
    if (is_new(Lesson::score)) {
        return Message{mode.how_to_win, race.setup().goal};
    }
    return std::nullopt;
}

void Coach::draw(Canvas& canvas, const Race& race, const Match& match,
                 const Context& context) const {
    const std::optional<Message> message =
        race.winner() ? std::nullopt : advice(race, match, context);
    if (!message) {
        return;
    }
    const std::string words = context.text(*message);
    if (!box_) {
        canvas.fill(bottom_row, Colour::text);
        canvas.write(bottom_row, words, {Colour::background}, Align::centre);
        return;
    }
    const Point corner = origin_of(race, context) + box_->corner();
    const Rect box{corner.x, corner.y, box_->width,
                   std::min(count_of(wrap_text(words, box_->width - 4)) + 2, box_->height)};
    canvas.panel(box, {}, Colour::text);
    canvas.write_lines(box.inset(2, 1), words, {}, Align::centre);
}

} // namespace rally86
