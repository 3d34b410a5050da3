#pragma once

#include "games/racing/motion/arrivals.hpp"
#include "games/racing/view/commentary.hpp"
#include "games/racing/view/effects.hpp"
#include "games/racing/view/particles.hpp"
#include "games/racing/view/skid_marks.hpp"
#include "screen/context.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

inline constexpr OwnCars every_car{{true, true, true, true}};

/// Shows a race, whoever is driving it: people, the computer or a replay. In each tick it is told
/// of that tick's car turns, and then `tick` is called.
class RaceView {
public:
    /// The `own` cars have a light round them, their news, and a loud engine.
    explicit RaceView(const Race& race, OwnCars own = every_car);

    /// Takes in a car turn that `race` has just played.
    void add_turn(const Race& race, const CarTurn& car_turn);
    /// The same for a turn that may yet be rolled back. It only moves its car.
    void add_predicted_turn(const Race& race, const CarTurn& car_turn);
    /// The same for a turn that is hurried through, and is neither seen nor heard.
    void skip_turn(const Race& race, const CarTurn& car_turn);
    /// Lets a tick pass, and returns the car turns whose outcome has come into sight in it.
    std::vector<CarTurn> tick(const Race& shown, const Settings& settings);
    /// Says how long after the last tick the next frame is shown.
    void interpolate(FineTicks lead) { motion_.interpolate(lead); }
    /// Puts every car on its cell, and shows all that was held back.
    void settle(const Race& shown);

    /// The race as far as the drawn cars have got.
    const Race& race() const { return seen_; }
    const RaceMotion& motion() const { return motion_; }
    const Commentary& commentary() const { return commentary_; }
    const OwnCars& own() const { return own_; }
    /// The time until all that has been played is in sight.
    Ticks time_to_arrive() const { return std::max(arrivals_.last_due() - motion_.now(), 0); }
    /// True while the last car turn's glides and effects may still be running.
    bool is_animating() const;

    /// Fills the canvas with the map and what lies on it.
    void draw_field(Canvas& canvas, const Context& context) const;
    /// Draws the cars, the flag and whatever flies, which nothing but a menu may hide.
    void draw_cars(Canvas& canvas, const Context& context) const;
    Soundscape soundscape(const Settings& settings) const;

private:
    /// The map never changes in a race, so it is drawn once for each look and language.
    struct Backdrop {
        Look look;
        Language language;
        Canvas canvas;
        /// In a scenery, the shape and colour of the obstacles that the race adds.
        Pattern obstacle;
        Rgba obstacle_colour;
    };

    /// Takes in a car turn that is no longer held back.
    void observe(const HeldTurn& held);
    const Backdrop& backdrop(const Context& context) const;
    /// The cars that are in sight, from the lowest to the highest.
    std::vector<CarId> cars_in_sight() const;
    SpriteScene scene_on(Canvas& canvas, const Context& context) const;

    OwnCars own_;
    RaceMotion motion_;
    Arrivals arrivals_;
    Race seen_;
    Commentary commentary_;
    Effects effects_;
    Particles particles_;
    SkidMarks skid_marks_;
    PerCar<EngineLoad> engine_loads_;
    Tune tune_;
    /// The turn until which each car that has scored is blinked out, as it was in 1988.
    PerCar<int> unseen_until_;
    mutable std::shared_ptr<const Backdrop> backdrop_;
};

/// Where a race's map has its top left cell.
Point origin_of(const Race& race, const Context& context);
/// A race in the scenic look has sprites. In the others it is all cells.
bool has_sprites(const Race& race, const Settings& settings);

} // namespace rally86
