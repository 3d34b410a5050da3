#include "screen/car_sprite.hpp"

#include "screen/livery.hpp"

#include <map>

namespace rally86 {

namespace {

/// A bitmap with its lines in the sprite's colour, and dark glass in place of its paint.
Bitmap hollowed(Bitmap bitmap) {
    constexpr int half_tinted = 50;
    constexpr Texel line{.tint = 100, .opacity = opaque};
    constexpr Texel glass{.opacity = 45};
    for (const Point pixel : bitmap.area()) {
        if (Texel& texel = bitmap[pixel]; texel.opacity > 0) {
            texel = texel.tint < half_tinted ? line : glass;
        }
    }
    return bitmap;
}

const Bitmap& with_bodywork(const Bitmap& solid, Bodywork bodywork) {
    static std::map<const Bitmap*, Bitmap> hollow_bitmaps;
    if (bodywork != Bodywork::hollow) {
        return solid;
    }
    if (!hollow_bitmaps.contains(&solid)) {
        hollow_bitmaps.emplace(&solid, hollowed(solid));
    }
    return hollow_bitmaps.at(&solid);
}

Sprite part_of(const CarSprite& car, const Bitmap& bitmap, Point middle, int ghost_opacity) {
    return car.bodywork == Bodywork::ghost
               ? Sprite::of(bitmap, middle, Colour::dim, car.opacity * ghost_opacity / opaque)
               : Sprite::of(bitmap, middle, colour_of(car.id), car.opacity);
}

} // namespace

const Bitmap& sign_bitmap(CarId id, Bodywork bodywork) {
    return with_bodywork(bitmap_named("sign_" + std::string{name_of(id)}), bodywork);
}

void draw_car_sprites(Canvas& canvas, std::span<const CarSprite> cars) {
    constexpr int ghost_body_opacity = 45;
    constexpr int ghost_sign_opacity = 40;
    for (const CarSprite& car : cars) {
        // The bonnet is longer than the boot, so the body lies a pixel ahead of the sign.
        const Bitmap& body = with_bodywork(bitmap_named("car", car.heading), car.bodywork);
        canvas.add(part_of(car, body, car.pixel + car.heading, ghost_body_opacity));
    }
    for (const CarSprite& car : cars) {
        canvas.add(part_of(car, sign_bitmap(car.id, car.bodywork), car.pixel, ghost_sign_opacity));
    }
}

} // namespace rally86
