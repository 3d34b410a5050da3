#include "support/late_player.hpp"

#include "drivers/escape.hpp"

namespace rally86 {

namespace {

/// Plays on until the same car is due again. The other cars stand, but for a rival with the flag,
/// which is expected to drive straight on.
void play_turn(Race& race, CarInput input) {
    for (int count = 0; count < race.setup().cars && !race.over(); ++count) {
        const CarId id = race.due();
        const Point heading = race.car(id).heading;
        const bool drives_on = race.mode().carrier() == id && race.can_step(id, heading);
        race.play(count == 0 ? input : CarInput::towards(drives_on ? heading : Point{}));
    }
}

} // namespace

LatePlayer::LatePlayer(const Race& race, CarId id, Timing timing)
    : id_(id), guide_(race, id), random_(race.setup().seed), timing_(timing),
      delay_turns_((timing.delay + turn_ticks(race.setup().speed) - 1) /
                   turn_ticks(race.setup().speed)) {}

Race LatePlayer::reckoned() const {
    Race race = seen_.front();
    for (const CarInput meant : meant_) {
        play_turn(race, meant);
    }
    return race;
}

Point LatePlayer::step_in(const Race& race) {
    const Outlook outlook{guide_, guide_.start(race), {}};
    return ramming_step(race, id_).value_or(best_step(outlook, heading_).value_or(Point{}));
}

CarInput LatePlayer::operator()(const Race& race) {
    constexpr int clear_road = 6;
    seen_.push_back(race);
    if (count_of(seen_) > delay_turns_ + 1) {
        seen_.pop_front();
        meant_.pop_front();
    }
    Race now = reckoned();
    const std::optional<CarId> carrier = seen_.front().mode().carrier();
    guide_.update(carrier && carrier == now.mode().carrier() ? now : seen_.front());
    const Point before = heading_;
    heading_ = step_in(now);

    if (turns_to_wait_ == 0 && heading_ != before && timing_.hesitation > 0 &&
        random_.chance(timing_.hesitation)) {
        turns_to_wait_ = delay_turns_ + 1;
    }
    turns_to_wait_ = std::max(turns_to_wait_ - 1, 0);
    if (turns_to_wait_ > 0) {
        return meant_.emplace_back();
    }
    const Car& car = now.car(id_);
    const Kit& kit = seen_.front().car(id_).kit;
    const bool boost =
        now.ruleset().action == Action::fires_boost ? car.boost.ready() : kit.item == Item::boost;
    const bool straight = now.field().terrain.open.contains(car.at + heading_ * clear_road) &&
                          now.field().terrain.open.contains(car.at + heading_ * 2 * clear_road);
    const bool thinks_of_it = timing_.action == 100 || random_.chance(timing_.action);
    const CarInput action{.action = thinks_of_it && !car.action_held &&
                                    (boost ? straight : kit.item.has_value())};
    meant_.push_back(CarInput::towards(heading_) | action);

    if (heading_ != before && random_.below(timing_.slip_odds) == 0) {
        return CarInput::towards(before) | action;
    }
    play_turn(now, meant_.back());
    const Point next = step_in(now);
    const bool early = next != heading_ && next != Point{} && random_.below(timing_.slip_odds) == 0;
    return early ? CarInput::towards(next) | action : meant_.back();
}

} // namespace rally86
