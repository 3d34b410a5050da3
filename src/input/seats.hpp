#pragma once

#include "input/input.hpp"
#include "input/seat.hpp"

#include <optional>
#include <span>
#include <vector>

namespace rally86 {

/// Whose each gamepad is.
class Seats {
public:
    std::optional<GamepadId> gamepad(Seat seat) const { return gamepads_[seat]; }
    std::optional<Seat> seat_of(GamepadId gamepad) const;
    bool any_gamepad() const { return gamepads_ != decltype(gamepads_){}; }

    /// A gamepad's seat, or else the one that it would take, or else the first.
    Seat seat_for(GamepadId gamepad) const;

    /// Gives a gamepad that has no seat the first one that has no gamepad, trying `preferred`
    /// first, and says which.
    std::optional<Seat> claim(GamepadId gamepad, std::vector<Seat> preferred = {});
    /// Frees a gamepad's seat until one is plugged in, and says which it was.
    std::optional<Seat> unplug(GamepadId gamepad);
    /// Gives a seat that has lost its gamepad this one, and says which.
    std::optional<Seat> plug(GamepadId gamepad);
    /// Passes each gamepad of these seats on to the next of them.
    void rotate(std::span<const Seat> seats);

private:
    Seat give(Seat seat, GamepadId gamepad);

    PerSeat<std::optional<GamepadId>> gamepads_;
    PerSeat<std::optional<GamepadId>> lost_;
};

} // namespace rally86
