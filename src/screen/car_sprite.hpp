#pragma once

#include "track/cells/car_id.hpp"
#include "ui/canvas.hpp"

#include <span>

namespace rally86 {

/// A hollow car is its outline and its sign, in its own colour. A ghost is pale and see-through.
enum class Bodywork : std::uint8_t { solid, hollow, ghost };

/// A car as it is to be drawn.
struct CarSprite {
    CarId id = CarId::first;
    /// The pixel of the picture that has the middle of its sign.
    Point pixel;
    Point heading = {1, 0};
    Bodywork bodywork = Bodywork::solid;
    int opacity = opaque;
};

/// The roof of a car, with its sign.
const Bitmap& sign_bitmap(CarId id, Bodywork bodywork);

/// Draws all the bodies and then all the signs, so that cars that overlap can be told apart.
void draw_car_sprites(Canvas& canvas, std::span<const CarSprite> cars);

} // namespace rally86
