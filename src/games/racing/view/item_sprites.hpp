#pragma once

#include "games/racing/view/sprite_scene.hpp"

namespace rally86 {

/// The small picture of an item that a car holds.
const Bitmap& icon_of(Item held);

/// Draws the oil and the crates, which lie on the road.
void draw_road_items(const SpriteScene& scene);

/// Draws the flag and the tow trucks, which the cars pass over.
void draw_standing_items(const SpriteScene& scene);

/// Draws the shields and the rockets, which go over the cars.
void draw_airborne_items(const SpriteScene& scene);

/// Draws a truck that pulls a car. `ahead` is any offset in the direction that they go.
void draw_tow_truck(Canvas& canvas, Point car, Point ahead);

} // namespace rally86
