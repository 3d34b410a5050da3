#pragma once

#include "net/prediction.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Makes the sounds of a race's events. Routine ones, such as a graze or a crate, sound only for
/// the `own` cars, or those of three rivals would drown the tune and one's own.
class RaceSounds {
public:
    RaceSounds(Context& context, OwnCars own) : context_(&context), own_(own) {}

    /// What a car does, such as a boost. It is heard as the move is made.
    void play_driving(const CarTurn& car_turn) const;
    /// What a move brings, such as a flag. It waits until the drawn car is there.
    void play_arrival(const CarTurn& car_turn, const Race& race) const;
    /// The warning to a car that a rocket is after, or that is about to lose a round.
    void play_alarm(const CarTurn& car_turn, const Race& race) const;

private:
    void play_if(bool happened, Cue cue, CarId id) const;

    Context* context_;
    OwnCars own_;
};

/// How the engine sounds in a car turn that `race` has just played.
EngineLoad engine_load_in(const Race& race, const CarTurn& car_turn);
Tune tune_of(Scenery scenery);

} // namespace rally86
