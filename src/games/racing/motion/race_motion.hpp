#pragma once

#include "games/racing/motion/car_motion.hpp"

namespace rally86 {

/// The drawn places of a race's cars and rockets, and the clock that they move by.
class RaceMotion {
public:
    explicit RaceMotion(const Race& race, Movement movement = Movement::glides);

    /// Takes in a car turn that `race` has just played or predicted. It begins in the coming tick.
    void add_turn(const Race& race, const CarTurn& car_turn);
    /// The same for its rockets, which are never predicted.
    void add_flights(const Race& race, const CarTurn& car_turn);
    /// Call it in every tick, after that tick's turns, with the race that is to be shown.
    void tick(const Race& race, Movement movement);
    /// Says how long after the last tick the next frame is shown.
    void interpolate(FineTicks lead) { lead_ = lead; }

    Movement movement() const { return movement_; }
    Ticks now() const { return now_; }
    Ticks coming_tick() const { return now_ + 1; }
    /// The time to draw. Where things step, it moves on only with each car turn.
    FineTicks time() const { return movement_ == Movement::glides ? now_ + lead_ : last_turn_at_; }
    Ticks last_turn_at() const { return last_turn_at_; }

    const CarMotion& car(CarId id) const { return item(cars_, static_cast<int>(id)); }
    Pose pose_of(CarId id) const { return car(id).pose_at(time()); }
    /// The pixels that a car has come in the last so many ticks.
    Point recent_travel(CarId id, Ticks ticks) const;
    /// The rockets of `race`, and any that have struck but are still seen on their way.
    std::vector<Pose> rockets(const Race& race) const;

private:
    std::vector<CarMotion> cars_;
    /// The last flights of the rockets that are after each car.
    PerCar<std::vector<Glide>> flights_;
    Movement movement_;
    Ticks now_ = 0;
    Ticks last_turn_at_ = 0;
    FineTicks lead_ = 0;
};

} // namespace rally86
