#pragma once

#include "games/racing/series/match.hpp"
#include "input/input.hpp"
#include "input/steering.hpp"
#include "race/session/race_session.hpp"

namespace rally86 {

/// The drivers at this machine in one race. It turns people's keys and gamepads into inputs.
class LocalDrivers {
public:
    LocalDrivers(Context& context, Match match) : context_(context), match_(std::move(match)) {}
    LocalDrivers(const LocalDrivers&) = delete;
    LocalDrivers& operator=(const LocalDrivers&) = delete;

    /// The person or the computer that drives a car here. It must not outlive this.
    InputSource source_for(CarId car, const Race& race);

    /// Takes a press if it is a player's own. `pause` runs for a pause key.
    bool take(const Press& press, const Callback& pause);
    /// Hands the keys that are held in this tick to each person's steering.
    void hold(const Input& input, const Race& race, bool counting_down);

    /// True once anyone has pressed or held a direction.
    bool has_been_steered() const { return steered_ != People{}; }
    /// The people who have not, while another has.
    std::vector<Seat> unsteered_seats() const;

    /// Shakes the gamepad of a person who has scored or crashed.
    void rumble(const CarTurn& car_turn);

private:
    Controllers controllers() const { return context_.controllers(match_.people()); }
    SteeringOptions steering_options() const;

    Context& context_;
    Match match_;
    PerSeat<Steering> steering_;
    People steered_;
};

} // namespace rally86
