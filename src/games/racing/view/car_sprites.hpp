#pragma once

#include "games/racing/view/sprite_scene.hpp"

namespace rally86 {

/// A car that is towed, or has finished, is hollow too, but it is not to be overlooked.
inline bool is_drawn_hollow(const Car& car) {
    return car.hollow && car.kit.tow_left == 0 && !car.finished_at;
}

/// Draws the faint dots that mark each car's slipstream.
void draw_trail_sprites(const SpriteScene& scene);

/// Draws the cars, with their shadows, flames, sparks and smoke.
void draw_racing_cars(const SpriteScene& scene);

/// Draws the flame of a boost behind a car. `flicker` is any number that changes with time.
void draw_boost_flame(Canvas& canvas, Point car, Point heading, int flicker);

} // namespace rally86
