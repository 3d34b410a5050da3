#include "games/racing/motion/race_motion.hpp"

namespace rally86 {

RaceMotion::RaceMotion(const Race& race, Movement movement) : movement_(movement) {
    for (const CarId id : race.cars()) {
        cars_.emplace_back(race, id);
    }
}

void RaceMotion::add_turn(const Race& race, const CarTurn& car_turn) {
    last_turn_at_ = coming_tick();
    item(cars_, static_cast<int>(car_turn.car)).add_turn(race, car_turn, coming_tick(), movement_);
}

void RaceMotion::add_flights(const Race& race, const CarTurn& car_turn) {
    const Ticks length = movement_ == Movement::glides ? turn_ticks(race.setup().speed) : 0;
    flights_[car_turn.car].clear();
    for (const std::vector<Hop>& path : car_turn.flights) {
        flights_[car_turn.car].push_back({path, coming_tick(), length});
    }
}

void RaceMotion::tick(const Race& race, Movement movement) {
    movement_ = movement;
    ++now_;
    lead_ = 0;
    for (CarMotion& each : cars_) {
        each.tick(race, now_, movement);
    }
}

Point RaceMotion::recent_travel(CarId id, Ticks ticks) const {
    return pose_of(id).pixel - car(id).pose_at(time() - ticks).pixel;
}

std::vector<Pose> RaceMotion::rockets(const Race& race) const {
    std::vector<Pose> poses;
    std::vector<Point> destinations;
    for (const CarId target : race.cars()) {
        for (const Glide& flight : flights_[target]) {
            if (time() < flight.end()) {
                poses.push_back(flight.pose_at(time()));
                destinations.push_back(flight.destination());
            }
        }
    }
    for (const Rocket& rocket : race.state().rockets) {
        if (!contains(destinations, rocket.at)) {
            poses.push_back({middle_of_cell(rocket.at), rocket.heading});
        }
    }
    return poses;
}

} // namespace rally86
