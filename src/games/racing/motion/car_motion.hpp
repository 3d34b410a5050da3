#pragma once

#include "games/racing/motion/glide.hpp"
#include "race/race.hpp"

#include <map>

namespace rally86 {

/// Whether things glide from cell to cell, or step.
enum class Movement : std::uint8_t { glides, steps };

/// Where one car is drawn. It sets off as its move is made, and arrives as its next falls due.
class CarMotion {
public:
    /// The car stands on its cell, and faces the way that it has to go.
    CarMotion(const Race& race, CarId id);

    /// Takes in a turn of this car that `race` has just played, and that begins at `start`. A turn
    /// that was predicted may come again, with another path.
    void add_turn(const Race& race, const CarTurn& car_turn, Ticks start, Movement movement);
    /// Call it in every tick, after that tick's turns. If the glides do not lead to the car's cell
    /// in `race`, they are dropped. Any jump that results is eased in.
    void tick(const Race& race, Ticks now, Movement movement);

    Pose pose_at(FineTicks time) const;
    /// The glides of the last few turns, by the number of their car turn.
    const std::map<int, Glide>& glides() const { return glides_; }
    /// The glide that is under way or was the last, or null.
    const Glide* latest_glide() const;
    /// True while the car is on its way to a cell, and has not got there.
    bool is_nearing(Point cell, Ticks now) const;
    /// The time at which the drawn car last crashed or was blown up.
    std::optional<Ticks> wrecked_at() const { return wrecked_at_; }

private:
    Point destination() const;
    /// The last glide that has begun by some time, or else the first. There must be one.
    const Glide& glide_at(FineTicks time) const;
    /// Where its glide has the car as a tick begins, with what is left of a correction.
    Point pixel_before(Ticks time) const;
    Point error_at(FineTicks time) const;

    CarId id_;
    std::map<int, Glide> glides_;
    /// Where it is if there are no glides.
    Point cell_;
    Point heading_;
    /// Where the car would be at the coming tick if nothing changed its way.
    Point expected_pixel_;
    /// How far from its true way the car was drawn, when that was last corrected.
    Point error_;
    Ticks corrected_at_ = 0;
    std::optional<Ticks> wrecked_at_;
    int wrecked_in_car_turn_ = 0;
};

} // namespace rally86
