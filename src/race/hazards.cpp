#include "race/hazards.hpp"

#include "track/reach.hpp"

namespace rally86 {

bool Rocket::fly(const Track& track, Point target_at) {
    constexpr int top_speed = 4;
    constexpr int homing_range = 12;
    // By then it has passed its target on the other road of a fork.
    constexpr int longest_search = 60;

    const Terrain& terrain = track.layout.terrain;
    const Reach way = Reach::to(terrain, CellSet{target_at}, at);
    homing = homing || !track.circuit || way.moves_at(at) <= homing_range || age >= longest_search;

    const int speed = std::min(1 + age / 2, top_speed);
    ++age;
    for (int moves = 0; moves < speed && at != target_at; ++moves) {
        const auto move = homing ? way.move_nearer(terrain, at, target_at)
                                 : move_ahead(track.circuit.value(), at, lap);
        if (!move) {
            break;
        }
        if (!homing) {
            lap.advance(track.circuit->course, *move);
        }
        move->for_each_hop([&](Hop hop) {
            if (at != target_at) {
                heading = hop.manner == Hop::Manner::tunnel ? heading : hop.step();
                at = hop.to;
            }
        });
    }
    return at == target_at;
}

} // namespace rally86
