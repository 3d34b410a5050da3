#pragma once

#include "track/car_id.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws the cup in the middle of an area, with its winner's sign on it if it has one.
void draw_trophy(Canvas& canvas, Rect area, std::optional<CarId> winner = {});

} // namespace rally86
