#include "games/racing/view/particles.hpp"

#include "games/racing/view/item_sprites.hpp"
#include "screen/livery.hpp"

#include <cmath>

namespace rally86 {

namespace {

struct DotRing {
    Point middle;
    double radius = 0;
    int dots = 0;
    int dot_width = 2;
    Colour colour = Colour::text;
    int opacity = opaque;
};

void draw_dot_ring(Canvas& canvas, const DotRing& ring) {
    for (int dot = 0; dot < ring.dots; ++dot) {
        const Point offset = pixels_at_angle((dot + 0.5) / ring.dots, ring.radius);
        canvas.add(Sprite::dot(ring.middle + offset, ring.dot_width, ring.colour, ring.opacity));
    }
}

/// Balls of fire that fly apart, and turn to smoke.
void draw_blast(Canvas& canvas, Point middle, double part) {
    constexpr int balls = 7;
    constexpr Rgba fire{0xFF, 0xB0, 0x30};
    constexpr Rgba soot{0x60, 0x40, 0x40};
    const int percent = static_cast<int>(part * 100);
    for (int ball = 0; ball < balls; ++ball) {
        const Point offset = pixels_at_angle(static_cast<double>(ball) / balls,
                                             6 + std::sqrt(part) * (8 + ball % 2 * 5));
        canvas.add(Sprite::of(bitmap_named(ball % 2 == 0 ? "puff_11" : "puff_7"), middle + offset,
                              mix(fire, soot, percent), opaque - percent * percent / 100));
    }
}

void draw_new_item(const SpriteScene& scene, CarId id, double part) {
    constexpr int above = 11;
    constexpr int rise = 4;
    if (const auto held = scene.race.car(id).kit.item) {
        const int risen = above + std::min(static_cast<int>(part * 4 * rise), rise);
        scene.canvas.add(
            Sprite::of(icon_of(*held), scene.pixel_of(scene.motion.pose_of(id)) - Point{0, risen}));
    }
}

} // namespace

Ticks Particles::life_of(Kind kind) {
    switch (kind) {
    case Kind::scrape: return longest_life / 4;
    case Kind::blast:
    case Kind::burst_shield:
    case Kind::point:
    case Kind::tunnel_exit: return longest_life / 2;
    case Kind::new_flag:
    case Kind::new_item: break;
    }
    return longest_life;
}

void Particles::add(const Race& race, const CarTurn& car_turn, Ticks now) {
    std::erase_if(particles_,
                  [now](const Particle& each) { return now >= each.born + longest_life; });
    const Point cell = race.car(car_turn.car).at;
    const auto add_if = [&](bool happened, Kind kind, Point at) {
        if (happened) {
            particles_.push_back({kind, at, car_turn.car, now});
        }
    };
    using enum CarEvent;
    add_if(car_turn.has(grazed) && !car_turn.path.empty(), Kind::scrape,
           car_turn.path.empty() ? cell : car_turn.path.back().from);
    add_if(car_turn.has(blown_up) || car_turn.has(knocked_out), Kind::blast, cell);
    add_if(car_turn.has(lost_shield), Kind::burst_shield, cell);
    add_if(car_turn.has(scored), Kind::point, cell);
    add_if(car_turn.has(tunnelled), Kind::tunnel_exit, cell);
    add_if(car_turn.has(stole_flag), Kind::new_flag, cell);
    add_if(car_turn.has(flag_fell) && race.flag() && !race.over(), Kind::new_flag,
           race.flag().value_or(cell));
    add_if(car_turn.has(opened_crate) || car_turn.has(earned_boost), Kind::new_item, cell);
    for (const CarId id : car_turn.given_items) {
        particles_.push_back({Kind::new_item, race.car(id).at, id, now});
    }
}

void Particles::draw(const SpriteScene& scene) const {
    for (const Particle& particle : particles_) {
        const double part = (scene.motion.time() - particle.born) / life_of(particle.kind);
        if (part >= 0 && part < 1) {
            draw(scene, particle, part);
        }
    }
}

void Particles::draw(const SpriteScene& scene, const Particle& particle, double part) {
    Canvas& canvas = scene.canvas;
    const Point middle = scene.pixel_of(particle.cell);
    const Colour colour = colour_of(particle.car);
    const double left = 1 - part;
    const int fading = static_cast<int>(opaque * std::min(2 * left, 1.0));
    switch (particle.kind) {
    case Kind::scrape: draw_dot_ring(canvas, {middle, 5 + 5 * part, 5, 1, Colour::accent}); break;
    case Kind::blast: draw_blast(canvas, middle, part); break;
    case Kind::burst_shield:
        draw_dot_ring(canvas, {middle, 9 + 8 * part, 20, 1, Colour::text, fading});
        break;
    case Kind::point:
        draw_dot_ring(canvas, {middle, 8 + 16 * std::sqrt(part), 12, 2, colour, fading});
        break;
    case Kind::tunnel_exit:
        draw_dot_ring(canvas, {middle, 6 + 20 * left, 12, 2, colour, fading});
        break;
    case Kind::new_flag:
        draw_dot_ring(canvas, {middle, 10 + 50 * left * left, 16, 2, Colour::flag, fading});
        break;
    case Kind::new_item:
        if (scene.own[particle.car]) {
            draw_new_item(scene, particle.car, part);
        }
        break;
    }
}

} // namespace rally86
