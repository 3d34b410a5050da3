#pragma once

#include "race/race.hpp"
#include "ui/canvas.hpp"

#include <map>

namespace rally86 {

/// The rubber that the cars leave where they swerve, skid or crash. It stays for the whole race.
class SkidMarks {
public:
    /// Adds the marks of a car turn that `race` has just played.
    void add(const Race& race, const CarTurn& car_turn);
    /// Darkens the bare road of a scenery.
    void draw(Canvas& canvas, Point origin) const;

private:
    /// How a car has been going.
    struct Run {
        Point step;
        int cells = 0;
        /// The cells that its tyres will still mark.
        int sliding = 0;
    };

    std::map<Point, Pattern> marks_;
    PerCar<Run> runs_;
};

} // namespace rally86
