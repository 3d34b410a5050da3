#pragma once

#include "race/race.hpp"
#include "ui/canvas.hpp"

#include <vector>

namespace rally86 {

/// Trails, sparks, the ring round a new flag and the fade-in of new obstacles. They age by
/// beats, and are drawn only on empty road.
class Effects {
public:
    explicit Effects(const Race& race);

    /// Ages the effects, and adds those of a half-turn that `race` has just played.
    void advance(const Race& race, const HalfTurn& half_turn);
    /// Draws over the map, the obstacles and the flag, and under the cars.
    void draw(Canvas& canvas, Point origin) const;

private:
    enum class Kind : std::uint8_t { trail, boost_trail, sparks, ring, fade_in };
    struct Effect {
        Kind kind = Kind::trail;
        Point at;
        CarId car = CarId::first;
        int age = 0;
    };

    static int lifetime(Kind kind);

    std::vector<Effect> effects_;
    /// As the race stood after the last half-turn.
    CellSet obstacles_;
    int beats_ = 0;
};

} // namespace rally86
