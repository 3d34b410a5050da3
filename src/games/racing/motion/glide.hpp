#pragma once

#include "core/ticks.hpp"
#include "track/cells/move.hpp"
#include "ui/sprite.hpp"

namespace rally86 {

/// A time in ticks that may lie between two of them, as a display's frames do.
using FineTicks = double;

/// Where something that moves is drawn.
struct Pose {
    /// On the ground, counted from the map's top left pixel.
    Point pixel;
    Point heading = {};
    /// The pixels above the ground, in a jump.
    int height = 0;
    /// It fades in a tunnel.
    int opacity = opaque;
};

/// One move of a car or a rocket, spread evenly over the time until its next.
struct Glide {
    /// It has at least one hop.
    std::vector<Hop> path;
    Ticks start = 0;
    /// With no length, it is a step to the end of the path.
    Ticks length = 0;
    /// For a car with the flag on board: how long after its turn the glide starts, and how long
    /// after the usual time it ends.
    Ticks wait = 0;
    Ticks delay = 0;

    Ticks end() const { return start + length; }
    Point destination() const { return path.back().to; }
    /// The first tick at which so many of its hops are done.
    Ticks time_after(int hops) const;
    /// Distances are rounded up, so it has moved by a pixel at its very start.
    Pose pose_at(FineTicks time) const;
};

} // namespace rally86
