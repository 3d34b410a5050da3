#include "games/racing/view/lights.hpp"

#include "screen/livery.hpp"

#include <cmath>
#include <map>

namespace rally86 {

namespace {

constexpr int beam_length = 24;

/// A square of light in the sprite's colour. `opacity_at` gets each pixel's offset from the middle.
Bitmap light_bitmap(int radius, const auto& opacity_at) {
    Bitmap bitmap{{2 * radius + 1, 2 * radius + 1}};
    for (const Point pixel : bitmap.area()) {
        const int opacity = opacity_at(pixel - Point{radius, radius});
        bitmap[pixel] = {.tint = 100, .opacity = static_cast<std::uint8_t>(opacity)};
    }
    return bitmap;
}

/// Three rings, each brighter than the one round it.
Bitmap pool_bitmap(int radius, int opacity_per_ring) {
    return light_bitmap(radius, [=](Point offset) {
        const double inwards = 1 - std::hypot(offset.x, offset.y) / (radius + 0.5);
        return std::clamp(static_cast<int>(std::ceil(inwards * 5)), 0, 3) * opacity_per_ring;
    });
}

/// The middle of a beam's bitmap, from its car.
Point beam_offset(Point heading) {
    return pixels_along(heading, beam_length * 0.6);
}

Bitmap beam_bitmap(Point heading) {
    constexpr int opacity_per_band = 4;
    constexpr int bands = 3;
    const Point axis = corner_of_cell(heading);
    const double axis_length = std::hypot(axis.x, axis.y);
    return light_bitmap(beam_length / 2, [&](Point offset) {
        const Point from_car = offset + beam_offset(heading);
        const double ahead = dot(from_car, axis) / axis_length;
        const double aside = std::abs(dot(from_car, {-axis.y, axis.x})) / axis_length;
        const double left = 1 - std::hypot(from_car.x, from_car.y) / beam_length;
        const bool is_lit = ahead > 0 && aside < 1.5 + ahead / 3;
        return is_lit
                   ? std::clamp(static_cast<int>(std::ceil(left * 4)), 0, bands) * opacity_per_band
                   : 0;
    });
}

const Bitmap& beam_for(Point heading) {
    static const auto beams = [] {
        std::map<Point, Bitmap> all;
        for (const Point step : all_steps) {
            all[step] = beam_bitmap(step);
        }
        return all;
    }();
    return beams.at(heading);
}

} // namespace

void draw_lights(const SpriteScene& scene) {
    constexpr Rgba lamp_colour{0xFF, 0xF4, 0xD0};
    static const Bitmap flag_pool = pool_bitmap(20, 6);
    static const Bitmap car_pool = pool_bitmap(16, 8);
    if (const auto flag = scene.race.flag()) {
        scene.canvas.add(Sprite::of(flag_pool, scene.pixel_of(*flag), Colour::flag));
    }
    for (const CarId id : scene.cars) {
        const Pose pose = scene.motion.pose_of(id);
        const Point car = scene.corner + pose.pixel;
        if (scene.race.mode().carrier() == id) {
            scene.canvas.add(Sprite::of(flag_pool, car, Colour::flag, pose.opacity));
        }
        if (scene.own[id]) {
            scene.canvas.add(Sprite::of(car_pool, car, colour_of(id), pose.opacity));
        }
        if (!scene.race.car(id).wrecked) {
            scene.canvas.add(Sprite::of(beam_for(pose.heading), car + beam_offset(pose.heading),
                                        lamp_colour, pose.opacity));
        }
    }
}

} // namespace rally86
