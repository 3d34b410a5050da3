#include "games/racing/view/item_sprites.hpp"

#include "screen/livery.hpp"

#include <cmath>

namespace rally86 {

const Bitmap& icon_of(Item held) {
    return bitmap_named("icon_" + std::string{name_of(held)});
}

void draw_road_items(const SpriteScene& scene) {
    for (const Slick slick : scene.race.state().slicks) {
        scene.canvas.add(
            Sprite::of(bitmap_named("oil"), scene.pixel_of(slick.centre), colour_of(slick.owner)));
    }
    const Bitmap& crate = bitmap_named("crate");
    const Field& field = scene.race.field();
    field.crates.for_each([&](Point cell) {
        if (cell != scene.race.flag() && field.terrain.open.contains(cell)) {
            scene.canvas.add(Sprite::of(crate, scene.pixel_of(cell)));
        }
    });
}

void draw_standing_items(const SpriteScene& scene) {
    constexpr Ticks time_for_a_wave = ticks_per_second / 4;
    if (const auto flag = scene.race.flag()) {
        const bool waves =
            scene.has_effects && scene.motion.last_turn_at() / time_for_a_wave % 2 == 1;
        scene.canvas.add(Sprite::of(bitmap_named(waves ? "flag_2" : "flag_1"),
                                    scene.pixel_of(*flag), Colour::flag));
    }
    for (const CarId id : scene.cars) {
        const Car& car = scene.race.car(id);
        const Pose pose = scene.motion.pose_of(id);
        if (car.kit.tow_left > 0 && !car.finished_at && pose.opacity == opaque) {
            // A car's heading changes at every bend of a slanting road, and its way does not.
            const Point way = scene.motion.recent_travel(id, turn_ticks(scene.race.setup().speed));
            draw_tow_truck(scene.canvas, scene.pixel_of(pose), way + pose.heading);
        }
    }
}

void draw_airborne_items(const SpriteScene& scene) {
    for (const CarId id : scene.cars) {
        const Car& car = scene.race.car(id);
        if (car.kit.shielded && !car.finished_at) {
            const Pose pose = scene.motion.pose_of(id);
            scene.canvas.add(Sprite::of(bitmap_named("bubble"), scene.pixel_of(pose), Colour::text,
                                        pose.opacity));
        }
    }
    for (const Pose& rocket : scene.motion.rockets(scene.race)) {
        scene.canvas.add(Sprite::of(bitmap_named("rocket", rocket.heading), scene.pixel_of(rocket),
                                    Colour::text, rocket.opacity));
    }
}

void draw_tow_truck(Canvas& canvas, Point car, Point ahead) {
    constexpr int to_the_truck = 19;
    constexpr int between_links = 2;
    const double scale = to_the_truck / std::max(std::hypot(ahead.x, ahead.y), 1.0);
    const Point truck{static_cast<int>(ahead.x * scale), static_cast<int>(ahead.y * scale)};
    const Point facing{ahead.x < 0 ? -1 : 1, 0};
    const Bitmap& bitmap = bitmap_named("truck", facing);
    const Point hook = truck - facing * (bitmap.size().width / 2);
    for (int link = 0; link < to_the_truck; link += between_links) {
        canvas.add(
            Sprite::dot(car + Point{hook.x * link / to_the_truck, hook.y * link / to_the_truck}, 1,
                        Colour::text));
    }
    canvas.add(Sprite::of(bitmap, car + truck));
}

} // namespace rally86
