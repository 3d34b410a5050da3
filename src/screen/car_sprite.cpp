#include "screen/car_sprite.hpp"

#include "screen/livery.hpp"

#include <map>

namespace rally86 {

namespace {

/// A bitmap with some pixels as lines in the sprite's colour, and dark glass for all the rest.
const Bitmap& hollowed(const Bitmap& solid, bool (*is_line)(const Bitmap&, Point)) {
    constexpr Texel line{.tint = 100, .opacity = opaque};
    constexpr Texel glass{.opacity = 50};
    static std::map<const Bitmap*, Bitmap> cache;
    if (cache.contains(&solid)) {
        return cache.at(&solid);
    }
    Bitmap& hollow = cache[&solid] = solid;
    for (const Point pixel : solid.area()) {
        if (solid[pixel].opacity > 0) {
            hollow[pixel] = is_line(solid, pixel) ? line : glass;
        }
    }
    return hollow;
}

bool is_on_outline(const Bitmap& body, Point pixel) {
    return std::ranges::any_of(
        straight_steps, [&](Point step) { return body.value_or(pixel + step, {}).opacity == 0; });
}

/// The sign is dark, and the roof round it has the car's colour.
bool is_part_of_sign(const Bitmap& roof, Point pixel) {
    constexpr int half_tinted = 50;
    return roof[pixel].tint < half_tinted;
}

const Bitmap& body_bitmap(Point heading, Bodywork bodywork) {
    const Bitmap& body = bitmap_named("car", heading);
    return bodywork == Bodywork::hollow ? hollowed(body, is_on_outline) : body;
}

Sprite part_of(const CarSprite& car, const Bitmap& bitmap, Point middle, int ghost_opacity) {
    return car.bodywork == Bodywork::ghost
               ? Sprite::of(bitmap, middle, Colour::dim, car.opacity * ghost_opacity / opaque)
               : Sprite::of(bitmap, middle, colour_of(car.id), car.opacity);
}

} // namespace

const Bitmap& sign_bitmap(CarId id, Bodywork bodywork) {
    const Bitmap& roof = bitmap_named("sign_" + std::string{name_of(id)});
    return bodywork == Bodywork::hollow ? hollowed(roof, is_part_of_sign) : roof;
}

void draw_car_sprites(Canvas& canvas, std::span<const CarSprite> cars) {
    constexpr int ghost_body_opacity = 45;
    constexpr int ghost_sign_opacity = 40;
    for (const CarSprite& car : cars) {
        // The bonnet is longer than the boot, so the body lies a pixel ahead of the sign.
        const Bitmap& body = body_bitmap(car.heading, car.bodywork);
        canvas.add(part_of(car, body, car.pixel + car.heading, ghost_body_opacity));
    }
    for (const CarSprite& car : cars) {
        canvas.add(part_of(car, sign_bitmap(car.id, car.bodywork), car.pixel, ghost_sign_opacity));
    }
}

} // namespace rally86
