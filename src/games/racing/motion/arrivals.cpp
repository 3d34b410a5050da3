#include "games/racing/motion/arrivals.hpp"

namespace rally86 {

namespace {

bool brings_something(const CarTurn& car_turn) {
    using enum CarEvent;
    return car_turn.lap_news() != LapEvent::none ||
           std::ranges::any_of(
               std::array{scored, picked_up_flag, opened_crate, skidded, lost_shield},
               [&](CarEvent event) { return car_turn.has(event); });
}

/// The hops that take the car to the flag, the line or the crate, or else all of them.
int hops_to_arrival(const Race& before, const CarTurn& car_turn) {
    const auto is_there = [&](Hop hop) {
        if (car_turn.has(CarEvent::scored) || car_turn.has(CarEvent::picked_up_flag)) {
            return hop.to == before.flag() || before.track().layout.finish.contains(hop.to);
        }
        return car_turn.has(CarEvent::opened_crate) && before.field().crates.contains(hop.to);
    };
    const auto there = std::ranges::find_if(car_turn.path, is_there);
    return std::min(static_cast<int>(there - car_turn.path.begin()) + 1, count_of(car_turn.path));
}

Ticks arrival_time(const Race& before, const Race& after, const CarTurn& car_turn,
                   const RaceMotion& motion) {
    const bool is_struck = !car_turn.flights.empty() && (car_turn.has(CarEvent::blown_up) ||
                                                         car_turn.has(CarEvent::lost_shield));
    if (is_struck && motion.movement() == Movement::glides) {
        return motion.coming_tick() + turn_ticks(after.setup().speed);
    }
    const std::map<int, Glide>& glides = motion.car(car_turn.car).glides();
    const auto glide = glides.find(after.state().car_turns);
    return glide != glides.end() && brings_something(car_turn)
               ? glide->second.time_after(hops_to_arrival(before, car_turn))
               : motion.coming_tick();
}

} // namespace

void Arrivals::add(const Race& race, const CarTurn& car_turn, const RaceMotion& motion) {
    const Race& before = queue_.empty() ? reached_ : queue_.back().race;
    queue_.push_back({race, car_turn, arrival_time(before, race, car_turn, motion)});
}

void Arrivals::add_skipped(const Race& race, const CarTurn& car_turn) {
    queue_.push_back({race, car_turn, std::nullopt});
}

void Arrivals::release(Ticks time, const std::function<void(const HeldTurn&)>& on_arrival) {
    for (; !queue_.empty() && queue_.front().due.value_or(time) <= time; queue_.pop_front()) {
        on_arrival(queue_.front());
        reached_ = std::move(queue_.front().race);
    }
}

Ticks Arrivals::last_due() const {
    Ticks last = 0;
    for (const HeldTurn& held : queue_) {
        last = std::max(last, held.due.value_or(0));
    }
    return last;
}

Race Arrivals::as_seen(const Race& shown, const RaceMotion& motion) const {
    RaceState state = reached_.state();
    state.car_turns = shown.state().car_turns;
    state.rockets = shown.state().rockets;
    for (const CarId id : shown.cars()) {
        const Car& reached = reached_.car(id);
        Car& car = state.cars[id];
        car = shown.car(id);
        car.score = reached.score;
        car.kit.item = car.kit.item ? reached.kit.item : std::nullopt;
        car.kit.shielded = car.kit.shielded || reached.kit.shielded;
        if (std::exchange(car.finished_at, reached.finished_at) != reached.finished_at) {
            car.hollow = reached.hollow;
        }
    }
    // Over a network, a car may get to the flag before its point is sure.
    const auto is_nearing_flag = [&](CarId id) {
        return reached_.flag() && motion.car(id).is_nearing(*reached_.flag(), motion.now());
    };
    if (shown.flag() != reached_.flag() && std::ranges::none_of(shown.cars(), is_nearing_flag)) {
        state.mode().hide_target();
    }
    return reached_.with_state(std::move(state));
}

} // namespace rally86
