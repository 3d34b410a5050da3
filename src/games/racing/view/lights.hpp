#pragma once

#include "games/racing/view/sprite_scene.hpp"

namespace rally86 {

/// Lights the ground ahead of each car, and round the flag. A car that is driven at this machine
/// also stands in a pool of its own colour, so that its driver finds it at a glance.
void draw_lights(const SpriteScene& scene);

} // namespace rally86
