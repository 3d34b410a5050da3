#pragma once

#include "games/racing/view/commentary.hpp"
#include "games/racing/view/effects.hpp"
#include "games/racing/view/skid_marks.hpp"
#include "screen/context.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

/// Shows a race, whoever is driving it: people, the computer or a replay.
class RaceView {
public:
    explicit RaceView(const Race& race) : commentary_(race), effects_(race) {}

    /// Call it after every car turn.
    void update(const Race& race, const CarTurn& car_turn);

    /// Fills the canvas with the map and what lies on it.
    void draw_field(Canvas& canvas, const Race& race, const Context& context) const;
    void draw_cars(Canvas& canvas, const Race& race, const Context& context) const;

    const Commentary& commentary() const { return commentary_; }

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

    const Backdrop& backdrop(const Race& race, const Context& context) const;
    bool shows(const Race& race, CarId id) const;

    Commentary commentary_;
    Effects effects_;
    SkidMarks skid_marks_;
    /// The turn until which each car that has scored is blinked out, as it was in 1988.
    PerCar<int> unseen_until_;
    mutable std::shared_ptr<const Backdrop> backdrop_;
};

/// Where a race's map has its top left cell.
Point origin_of(const Race& race, const Context& context);

} // namespace rally86
