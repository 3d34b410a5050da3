#include "games/racing/view/bodywork.hpp"

#include "scenery/sprite.hpp"
#include "screen/livery.hpp"

namespace rally86 {

void draw_bodywork(Canvas& canvas, Point origin, const Race& race, CarId id) {
    const Car& car = race.car(id);
    const std::array<std::string_view, 9> sprites{"car_nw", "car_n",  "car_ne", "car_w", "car",
                                                  "car_e",  "car_sw", "car_s",  "car_se"};
    const Sprite& body = sprite_named(item(sprites, (car.heading.y + 1) * 3 + car.heading.x + 1));
    for (const Point step : all_steps) {
        const Point cell = car.at + step;
        const Pattern part = body.pattern(step + Point{1, 1});
        if (part.bits != 0 && race.field().terrain.open.contains(cell) &&
            canvas[origin + cell].paper.is_exact() && cell != race.flag() &&
            !race.field().crates.contains(cell)) {
            canvas.put(origin + cell, part, {colour_of(id)});
        }
    }
}

} // namespace rally86
