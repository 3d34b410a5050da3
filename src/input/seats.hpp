#pragma once

#include "input/input.hpp"
#include "input/seat.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// Assigns gamepads to seats.
class Seats {
public:
    std::optional<GamepadId> gamepad(Seat seat) const { return gamepads_[seat]; }
    std::optional<Seat> seat_of(GamepadId gamepad) const;
    /// True if some seat has a gamepad, or has had one that is now unplugged.
    bool has_had_gamepad() const;

    /// A gamepad's seat, or else the one that it would take, or else the first.
    Seat seat_for(GamepadId gamepad) const;

    /// Gives a gamepad that has no seat the first one that has no gamepad, and says which. It tries
    /// `preferred` first, and among those the seats whose gamepads have been unplugged.
    std::optional<Seat> claim(GamepadId gamepad, const std::vector<Seat>& preferred = {});
    /// Frees a gamepad's seat, and says which it was.
    std::optional<Seat> unplug(GamepadId gamepad, const GamepadModel& model);
    /// Gives a gamepad back the seat that it was unplugged from, and says which. It is known by its
    /// serial number, or else by its kind.
    std::optional<Seat> plug(GamepadId gamepad, const GamepadModel& model);
    /// Swaps the gamepads of two seats, even those that are unplugged.
    void swap_gamepads(Seat one, Seat other);

private:
    struct Unplugged {
        GamepadId gamepad = 0;
        GamepadModel model;
    };

    Seat give(Seat seat, GamepadId gamepad);

    PerSeat<std::optional<GamepadId>> gamepads_;
    PerSeat<std::optional<Unplugged>> lost_;
};

} // namespace rally86
