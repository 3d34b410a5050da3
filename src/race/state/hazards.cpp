#include "race/state/hazards.hpp"

#include "track/cells/reach.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// Gives a rocket the hops of its next move, if it has one. `way` leads to the target.
void plan_move(Rocket& rocket, const Track& track, const Reach& way, Point target_at) {
    const auto move = rocket.homing ? way.move_nearer(track.layout.terrain, rocket.at, target_at)
                                    : move_ahead(track.circuit.value(), rocket.at, rocket.lap);
    if (!move) {
        return;
    }
    if (!rocket.homing) {
        rocket.lap.advance(track.circuit->course, *move);
    }
    move->for_each_hop([&](Hop hop) { rocket.hops_left.push_back(hop); });
    std::ranges::reverse(rocket.hops_left);
}

Hop fly_hop(Rocket& rocket) {
    const Hop hop = rocket.hops_left.back();
    rocket.hops_left.pop_back();
    rocket.heading = hop.manner == Hop::Manner::tunnel ? rocket.heading : hop.step();
    rocket.at = hop.to;
    return hop;
}

} // namespace

std::vector<Hop> Rocket::fly(const Track& track, Point target_at, RocketFlight flight) {
    constexpr int top_speed = 4;
    constexpr int homing_range = 12;
    // By then it has passed its target on the other road of a fork.
    constexpr int longest_search = 60;

    const Point next_stop = hops_left.empty() ? at : hops_left.front().to;
    const Reach way = Reach::to(track.layout.terrain, CellSet{target_at}, next_stop);
    homing = homing || !track.circuit || way.moves_at(next_stop) <= homing_range ||
             age >= longest_search;

    const int speed = std::min(1 + age / 2, top_speed);
    ++age;
    std::vector<Hop> path;
    for (int count = 0; count < speed && at != target_at; ++count) {
        if (hops_left.empty()) {
            plan_move(*this, track, way, target_at);
        }
        const int hops = flight == RocketFlight::by_cells ? 1 : count_of(hops_left);
        for (int hop = 0; hop < hops && !hops_left.empty() && at != target_at; ++hop) {
            path.push_back(fly_hop(*this));
        }
    }
    return path;
}

} // namespace rally86
