#pragma once

#include "games/racing/view/sprite_scene.hpp"

namespace rally86 {

/// The short effects of a scenery: a blast, the burst of a shield or of a point, the ring round a
/// new flag or a tunnel's exit, and an item over the car that has just got it.
class Particles {
public:
    /// The longest that any of them lasts.
    static constexpr Ticks longest_life = ticks_per_second * 2 / 3;

    /// Adds those of a car turn that `race` has played, and that is seen from `now` on.
    void add(const Race& race, const CarTurn& car_turn, Ticks now);
    void draw(const SpriteScene& scene) const;

private:
    enum class Kind : std::uint8_t {
        scrape,
        blast,
        burst_shield,
        point,
        tunnel_exit,
        new_flag,
        new_item
    };
    struct Particle {
        Kind kind = Kind::scrape;
        Point cell;
        CarId car = CarId::first;
        Ticks born = 0;
    };

    static Ticks life_of(Kind kind);
    /// `part` is how much of its life has passed, from 0 to 1.
    static void draw(const SpriteScene& scene, const Particle& particle, double part);

    std::vector<Particle> particles_;
};

} // namespace rally86
