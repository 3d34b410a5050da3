#include "input/steering.hpp"

#include <utility>

namespace rally86 {

namespace {

/// Opposite keys are next to each other.
constexpr std::array directions{CarInput{.left = true}, CarInput{.right = true},
                                CarInput{.up = true}, CarInput{.down = true}};
constexpr std::size_t most_queued = 2;

/// The direction keys of `keys` that are not in `removed`.
constexpr CarInput without(CarInput keys, CarInput removed) {
    return {.left = keys.left && !removed.left,
            .right = keys.right && !removed.right,
            .up = keys.up && !removed.up,
            .down = keys.down && !removed.down};
}

constexpr CarInput without_action(CarInput keys) {
    keys.action = false;
    return keys;
}

constexpr bool at_right_angles(CarInput one, CarInput two) {
    return !is_diagonal(one.step()) && !is_diagonal(two.step()) && is_diagonal((one | two).step());
}

} // namespace

void Steering::press(CarInput keys, const SteeringOptions& options) {
    action_tapped_ = action_tapped_ || keys.action;
    keys = without_action(keys);
    if (keys == CarInput{}) {
        return;
    }
    for (std::size_t index = 0; index < directions.size(); ++index) {
        if (keys.includes(directions[index])) {
            times_[index] = {.pressed = now_, .serial = ++presses_};
        }
    }
    // Keys that land in one tick are a diagonal even with no diagonal time: a D-pad sends them so.
    if (!strokes_.empty() && now_ - strokes_.back().at < std::max(options.diagonal_time, 1) &&
        at_right_angles(strokes_.back().keys, keys)) {
        strokes_.back().keys = strokes_.back().keys | keys;
    } else if (strokes_.size() < most_queued) {
        strokes_.push_back({keys, now_});
    }
}

void Steering::hold(CarInput keys) {
    for (std::size_t index = 0; index < directions.size(); ++index) {
        if (held_.includes(directions[index]) && !keys.includes(directions[index])) {
            times_[index].released = now_;
        }
    }
    held_ = keys;
    ++now_;
}

void Steering::drop_taps() {
    strokes_.clear();
    action_tapped_ = false;
    last_ = {};
}

CarInput Steering::take(const SteeringOptions& options) {
    CarInput keys = next_direction(options);
    if (options.opposite_keys == OppositeKeys::later_wins) {
        keys = later_of_opposites(keys);
    }
    if (keys != CarInput{} || !options.keep_going) {
        last_ = keys;
    }
    const bool tapped = std::exchange(action_tapped_, false);
    return last_ | CarInput{.action = tapped || held_.action};
}

CarInput Steering::next_direction(const SteeringOptions& options) {
    const CarInput held = without_action(held_);
    if (strokes_.empty()) {
        return held | lingering(options);
    }
    const Stroke stroke = strokes_.front();
    const bool lone =
        strokes_.size() == 1 && !is_diagonal(stroke.keys.step()) && stroke.keys.includes(held);
    if (last_ == CarInput{} && lone && now_ - stroke.at <= options.diagonal_time) {
        return {}; // Its partner may be about to land.
    }
    strokes_.erase(strokes_.begin());
    // A key that is still down together with the next one is not a tap: both count at once.
    if (!strokes_.empty() && held.includes(stroke.keys | strokes_.front().keys)) {
        strokes_.clear();
    }
    const CarInput saved_for_next_turn = strokes_.empty() ? CarInput{} : strokes_.front().keys;
    return stroke.keys | without(held, saved_for_next_turn);
}

/// The key of the last diagonal that has only just been let go, while its partner is still down.
CarInput Steering::lingering(const SteeringOptions& options) const {
    const CarInput gone = without(last_, held_);
    if (!is_diagonal(last_.step()) || gone == last_ || !last_.includes(without_action(held_))) {
        return {};
    }
    const auto times_of = [this](CarInput key) {
        const auto is_down = [key](CarInput direction) { return key.includes(direction); };
        const auto index = std::ranges::find_if(directions, is_down) - directions.begin();
        return item(times_, static_cast<int>(index));
    };
    const KeyTimes times = times_of(gone);
    // A tap on top of a held key moves the car exactly one cell sideways.
    const bool tap =
        times.released - times.pressed < options.turn &&
        times.pressed - times_of(without(last_, gone)).pressed >= options.diagonal_time;
    return now_ - times.released <= options.diagonal_time && !tap ? gone : CarInput{};
}

CarInput Steering::later_of_opposites(CarInput keys) const {
    for (std::size_t index = 0; index < directions.size(); index += 2) {
        if (keys.includes(directions[index] | directions[index + 1])) {
            const bool first_is_earlier = times_[index].serial < times_[index + 1].serial;
            keys = without(keys, directions[first_is_earlier ? index : index + 1]);
        }
    }
    return keys;
}

} // namespace rally86
