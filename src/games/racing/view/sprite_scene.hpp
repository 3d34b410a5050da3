#pragma once

#include "games/racing/motion/race_motion.hpp"
#include "net/prediction.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// What the sprites of one frame of a race are drawn from.
struct SpriteScene {
    Canvas& canvas;
    const Race& race;
    const RaceMotion& motion;
    /// The pixel of the picture that has the map's top left corner.
    Point corner;
    OwnCars own;
    /// The cars that are in sight. Classic rules hide a car on the finish.
    std::vector<CarId> cars;
    bool has_effects = true;

    Point pixel_of(Point cell) const { return corner + middle_of_cell(cell); }
    /// Where a car or a rocket is seen, which in a jump is above the ground.
    Point pixel_of(const Pose& pose) const { return corner + pose.pixel - Point{0, pose.height}; }
};

} // namespace rally86
