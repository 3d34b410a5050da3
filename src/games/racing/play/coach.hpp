#pragma once

#include "games/racing/series/match.hpp"

#include <set>

namespace rally86 {

/// Tells a newcomer one thing to try at a time, and moves on when it has been done.
class Coach {
public:
    /// It teaches the person in one car.
    Coach(const Race& race, CarId pupil);

    void observe(const CarTurn& car_turn);
    /// Draws the advice where it hides no road, or else on the bottom row.
    void draw(Canvas& canvas, const Race& race, const Match& match, const Context& context) const;

private:
    enum class Lesson : std::uint8_t { drive, diagonal, boost, crate, score };

    std::optional<Message> advice(const Race& race, const Match& match,
                                  const Context& context) const;

    CarId pupil_;
    std::set<Lesson> learnt_;
    int moves_ = 0;
    /// Where the advice goes on the map, if there is room.
    std::optional<Rect> box_;
};

} // namespace rally86
