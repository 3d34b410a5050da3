#include "games/racing/motion/car_motion.hpp"

namespace rally86 {

namespace {

/// Enough for a trail, and for the longest rollback.
constexpr int glides_kept = 16;
/// Over a network, a correction is eased in over this time.
constexpr Ticks easing_time = ticks_per_second / 10;
/// In pixels. A car that is farther off than this, as after an outage, jumps to its place.
constexpr int longest_easing = 8 * cell_size.height;

Point heading_at_rest(const Race& race, CarId id) {
    const Car& car = race.car(id);
    return car.heading != Point{} ? car.heading : way_to_face(race.track(), car.at, car.lap);
}

/// The time until the car's next move. Mud and a graze cost a turn, so they slow the glide down.
Ticks glide_length(const Race& race, const Car& car) {
    return turn_ticks(race.setup().speed) * (car.wrecked ? 1 : 1 + car.stall);
}

/// A car with the flag on board loses every fourth turn. Each of its moves is drawn as ending a
/// little later than the last, so that it never seems to stop.
Ticks glide_delay(const Race& race, const Car& car) {
    return turn_ticks(race.setup().speed) * car.laden_moves / Car::most_laden_moves;
}

} // namespace

CarMotion::CarMotion(const Race& race, CarId id)
    : id_(id), cell_(race.car(id).at), heading_(heading_at_rest(race, id)),
      expected_pixel_(middle_of_cell(cell_)) {}

void CarMotion::add_turn(const Race& race, const CarTurn& car_turn, Ticks start,
                         Movement movement) {
    const int number = race.state().car_turns;
    const Ticks length = movement == Movement::glides ? glide_length(race, race.car(id_)) : 0;
    const Ticks delay = movement == Movement::glides ? glide_delay(race, race.car(id_)) : 0;
    // After a rollback a turn may have a glide already, or a later turn may. Its start then stays.
    const auto next = glides_.lower_bound(number);
    if (next != glides_.end()) {
        start = next->second.start - next->second.wait;
    }
    if (car_turn.path.empty()) {
        glides_.erase(number);
    } else {
        const Glide* last = next != glides_.begin() ? &std::prev(next)->second : nullptr;
        const Ticks wait = last != nullptr
                               ? Range{0, std::min(last->delay, std::max(length - 1, 0))}.clamp(
                                     last->end() - start)
                               : 0;
        glides_[number] = {car_turn.path, start + wait, length + delay - wait, wait, delay};
    }
    if (car_turn.wrecks_car() && number > wrecked_in_car_turn_) {
        const bool at_once = car_turn.path.empty() && car_turn.has(CarEvent::crashed);
        wrecked_in_car_turn_ = number;
        wrecked_at_ = at_once ? start : start + length;
    }
}

void CarMotion::tick(const Race& race, Ticks now, Movement movement) {
    const Car& car = race.car(id_);
    glides_.erase(glides_.upper_bound(race.state().car_turns), glides_.end());
    while (count_of(glides_) > glides_kept) {
        glides_.erase(glides_.begin());
    }
    if (destination() != car.at) {
        glides_.clear();
        cell_ = car.at;
        heading_ = heading_at_rest(race, id_);
    }
    if (const Point jump = expected_pixel_ - pixel_before(now); jump != Point{}) {
        const Point error = error_at(now) + jump;
        const bool eases = movement == Movement::glides && distance(error, {}) <= longest_easing;
        error_ = eases ? error : Point{};
        corrected_at_ = now;
    }
    expected_pixel_ = pixel_before(now + 1);
}

Pose CarMotion::pose_at(FineTicks time) const {
    Pose pose{middle_of_cell(cell_), heading_};
    if (!glides_.empty()) {
        pose = glide_at(time).pose_at(time);
    }
    pose.pixel = pose.pixel + error_at(time);
    return pose;
}

const Glide& CarMotion::glide_at(FineTicks time) const {
    return std::find_if(glides_.rbegin(), std::prev(glides_.rend()),
                        [time](const auto& each) { return each.second.start <= time; })
        ->second;
}

const Glide* CarMotion::latest_glide() const {
    return glides_.empty() ? nullptr : &glides_.rbegin()->second;
}

bool CarMotion::is_nearing(Point cell, Ticks now) const {
    const Glide* glide = latest_glide();
    if (glide == nullptr) {
        return false;
    }
    const auto hop = std::ranges::find(glide->path, cell, &Hop::to);
    return hop != glide->path.end() &&
           now < glide->time_after(static_cast<int>(hop - glide->path.begin()) + 1);
}

Point CarMotion::destination() const {
    return glides_.empty() ? cell_ : latest_glide()->destination();
}

Point CarMotion::pixel_before(Ticks time) const {
    constexpr FineTicks an_instant = 0.001;
    const Point on_way =
        glides_.empty() ? middle_of_cell(cell_) : glide_at(time).pose_at(time - an_instant).pixel;
    return on_way + error_at(time);
}

Point CarMotion::error_at(FineTicks time) const {
    const double left = std::clamp(1 - (time - corrected_at_) / easing_time, 0.0, 1.0);
    return {static_cast<int>(error_.x * left), static_cast<int>(error_.y * left)};
}

} // namespace rally86
