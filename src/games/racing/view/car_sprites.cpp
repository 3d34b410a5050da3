#include "games/racing/view/car_sprites.hpp"

#include "screen/car_sprite.hpp"
#include "screen/livery.hpp"

#include <cmath>

namespace rally86 {

namespace {

constexpr Ticks jolt_time = ticks_per_second / 4;
constexpr Rgba smoke_colour{0x98, 0x9C, 0xA8};

/// The time since a car was seen to crash, if it has.
std::optional<FineTicks> age_of_wreck(const SpriteScene& scene, CarId id) {
    const std::optional<Ticks> wrecked_at = scene.motion.car(id).wrecked_at();
    const bool has_begun = scene.has_effects && wrecked_at && scene.motion.time() >= *wrecked_at;
    return has_begun ? std::optional{scene.motion.time() - *wrecked_at} : std::nullopt;
}

/// A crash throws the car to and fro, less and less. It is never a whole cell.
Point jolt_of(Point heading, FineTicks age) {
    constexpr double widest = 2.5;
    constexpr double radians_per_tick = 0.6;
    const double left = std::max(1 - age / jolt_time, 0.0);
    return pixels_along(heading, widest * left * std::cos(age * radians_per_tick));
}

/// On oil a car spins, though its way is straight.
Point spinning_heading(FineTicks time) {
    constexpr std::array<Point, 8> clockwise{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    constexpr Ticks time_for_each = 5;
    return item(clockwise, static_cast<int>(time) / time_for_each % count_of(clockwise));
}

CarSprite sprite_of_car(const SpriteScene& scene, CarId id) {
    const Car& car = scene.race.car(id);
    const Pose pose = scene.motion.pose_of(id);
    const auto wreck_age = age_of_wreck(scene, id);
    const bool spins =
        scene.has_effects && car.kit.skid_left > 0 && car.kit.skid_left < Kit::skid_car_turns;
    return {.id = id,
            .pixel =
                scene.pixel_of(pose) + (wreck_age ? jolt_of(pose.heading, *wreck_age) : Point{}),
            .heading = spins ? spinning_heading(scene.motion.time()) : pose.heading,
            .bodywork = is_drawn_hollow(car) ? Bodywork::hollow : Bodywork::solid,
            .opacity = pose.opacity};
}

/// The streaks of the air that flows past a car in a slipstream.
void draw_wind(Canvas& canvas, Point car, Point heading, FineTicks time) {
    constexpr int side = 6;
    constexpr int streak = 5;
    constexpr int run = 12;
    const Point across{-heading.y, heading.x};
    const int front = streak - static_cast<int>(time) / 2 % run;
    for (int along = front - streak; along < front; ++along) {
        for (const int offset : {-side, side}) {
            canvas.add(
                Sprite::dot(car + pixels_along(heading, along) + pixels_along(across, offset), 1,
                            Colour::text, opaque / 2));
        }
    }
}

void draw_under_car(const SpriteScene& scene, CarId id) {
    const Pose pose = scene.motion.pose_of(id);
    if (pose.height > 0) {
        constexpr int shadow_opacity = 75;
        scene.canvas.add(
            Sprite::of(bitmap_named("shadow"), scene.corner + pose.pixel, Rgba{}, shadow_opacity));
    }
    const Car& car = scene.race.car(id);
    const Glide* glide = scene.motion.car(id).latest_glide();
    if (!scene.has_effects || !car.moving || car.finished_at || pose.opacity < opaque ||
        glide == nullptr) {
        return;
    }
    if (glide->path.size() > 1 && glide->path.back().manner != Hop::Manner::tunnel) {
        draw_boost_flame(scene.canvas, scene.pixel_of(pose), pose.heading,
                         static_cast<int>(scene.motion.time()) / 4);
    } else if (car.drafting && scene.own[id]) {
        draw_wind(scene.canvas, scene.pixel_of(pose), pose.heading, scene.motion.time());
    }
}

void draw_crash_sparks(Canvas& canvas, Point nose, FineTicks age) {
    constexpr int sparks = 9;
    const double part = age / jolt_time;
    for (int spark = 0; spark < sparks && part < 1; ++spark) {
        const double flown = std::sqrt(part) * (9 + 3 * (spark % 3)) + 3;
        canvas.add(Sprite::dot(nose + pixels_at_angle(static_cast<double>(spark) / sparks, flown),
                               part < 0.5 ? 2 : 1, spark % 2 == 0 ? Colour::text : Colour::accent));
    }
}

/// Three puffs rise, grow and thin out, each a third of its life after the last.
void draw_smoke(Canvas& canvas, Point nose, Ticks time) {
    constexpr std::array puffs{"puff_3", "puff_5", "puff_7"};
    constexpr Ticks stage = 18;
    constexpr Ticks life = stage * count_of(puffs);
    for (int puff = 0; puff < count_of(puffs); ++puff) {
        const Ticks age = time % stage + puff * stage;
        const Point risen{5 * age / life, -6 - 14 * age / life};
        canvas.add(Sprite::of(bitmap_named(item(puffs, puff)), nose + risen, smoke_colour,
                              opaque - 70 * age / life));
    }
}

void draw_wreckage(const SpriteScene& scene, CarId id) {
    constexpr int to_the_nose = 4;
    const Pose pose = scene.motion.pose_of(id);
    const Point nose = scene.pixel_of(pose) + pixels_along(pose.heading, to_the_nose);
    if (const auto age = age_of_wreck(scene, id)) {
        draw_crash_sparks(scene.canvas, nose, *age);
    }
    // With no effects the smoke stands still, since nothing else shows that the car cannot move.
    const FineTicks time = scene.motion.time();
    if (scene.race.car(id).wrecked && time >= scene.motion.car(id).wrecked_at().value_or(0)) {
        draw_smoke(scene.canvas, nose, scene.has_effects ? static_cast<Ticks>(time) : 0);
    }
}

} // namespace

void draw_trail_sprites(const SpriteScene& scene) {
    constexpr int fresh_opacity = 55;
    const Ticks life = Trail::turns * turn_ticks(scene.race.setup().speed);
    for (const CarId id : scene.race.cars()) {
        for (const auto& [number, glide] : scene.motion.car(id).glides()) {
            // A trail fades a turn at a time, so that it asks for no frames of its own.
            const int age = (scene.motion.last_turn_at() - glide.start) * opaque / life;
            if (age < opaque) {
                scene.canvas.add(Sprite::dot(scene.pixel_of(glide.path.front().from), 2,
                                             colour_of(id),
                                             fresh_opacity * (opaque - age) / opaque));
            }
        }
    }
}

void draw_racing_cars(const SpriteScene& scene) {
    std::vector<CarSprite> sprites;
    for (const CarId id : scene.cars) {
        draw_under_car(scene, id);
        sprites.push_back(sprite_of_car(scene, id));
    }
    for (const CarId id : scene.cars) {
        draw_wreckage(scene, id);
    }
    draw_car_sprites(scene.canvas, sprites);
}

void draw_boost_flame(Canvas& canvas, Point car, Point heading, int flicker) {
    struct Puff {
        std::string_view bitmap;
        int behind = 0;
        Rgba colour;
    };
    constexpr std::array<Puff, 4> flame{{{"puff_3", 14, {0xB8, 0x38, 0x20}},
                                         {"puff_3", 11, {0xF0, 0x70, 0x18}},
                                         {"puff_5", 8, {0xFF, 0xA8, 0x28}},
                                         {"puff_3", 7, {0xFF, 0xF4, 0xC0}}}};
    for (const Puff& puff : flame) {
        const int stretch = flicker % 2 * puff.behind / 8;
        canvas.add(Sprite::of(bitmap_named(puff.bitmap),
                              car - pixels_along(heading, puff.behind + stretch), puff.colour));
    }
}

} // namespace rally86
