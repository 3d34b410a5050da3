#pragma once

#include "race/race.hpp"
#include "ui/canvas.hpp"

#include <vector>

namespace rally86 {

/// The effects that are made of cells: trails, sparks, smoke, the ring round a new flag, the
/// fade-in of new obstacles, and an item over the car that has just got it. They age by beats, and
/// are drawn only on empty road.
class Effects {
public:
    explicit Effects(const Race& race);

    /// Ages the effects, and adds those of a car turn that `race` has just played.
    void advance(const Race& race, const CarTurn& car_turn);
    /// Draws over the map and the obstacles, and under the flag and the cars.
    void draw(Canvas& canvas, Point origin) const;
    /// Draws only the new obstacles. A scenery has sprites for all the rest.
    void fade_in_obstacles(Canvas& canvas, Point origin) const;

private:
    enum class Kind : std::uint8_t {
        trail,
        boost_trail,
        draft_trail,
        skid_mark,
        smoke,
        scrape,
        sparks,
        blast,
        ring,
        fade_in,
        new_item
    };
    struct Effect {
        Kind kind = Kind::trail;
        Point at;
        CarId car = CarId::first;
        int age = 0;
        Item held = Item::oil;

        bool is_young() const { return age < lifetime(kind) / 2; }
    };

    static int lifetime(Kind kind);
    void add_trail(const Car& car, const CarTurn& car_turn);
    void add_item_effects(const Race& race, const CarTurn& car_turn);

    std::vector<Effect> effects_;
    /// As the race stood after the last car turn.
    CellSet obstacles_;
    int beats_ = 0;
};

} // namespace rally86
