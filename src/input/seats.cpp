#include "input/seats.hpp"

#include <algorithm>
#include <utility>

namespace rally86 {

std::optional<Seat> Seats::seat_of(GamepadId gamepad) const {
    for (const Seat seat : all_seats) {
        if (gamepads_[seat] == gamepad) {
            return seat;
        }
    }
    return std::nullopt;
}

Seat Seats::seat_for(GamepadId gamepad) const {
    const auto free =
        std::ranges::find_if(all_seats, [this](Seat seat) { return !gamepads_[seat]; });
    return seat_of(gamepad).value_or(free != all_seats.end() ? *free : Seat::first);
}

std::optional<Seat> Seats::claim(GamepadId gamepad, std::vector<Seat> preferred) {
    preferred.insert(preferred.end(), all_seats.begin(), all_seats.end());
    for (const Seat seat : preferred) {
        if (!gamepads_[seat] && !seat_of(gamepad)) {
            return give(seat, gamepad);
        }
    }
    return std::nullopt;
}

std::optional<Seat> Seats::unplug(GamepadId gamepad) {
    const auto seat = seat_of(gamepad);
    if (seat) {
        lost_[*seat] = std::exchange(gamepads_[*seat], std::nullopt);
    }
    return seat;
}

std::optional<Seat> Seats::plug(GamepadId gamepad) {
    // A gamepad usually comes back under its old number, but need not.
    for (const bool same_number : {true, false}) {
        for (const Seat seat : all_seats) {
            if (lost_[seat] && (lost_[seat] == gamepad) == same_number) {
                return give(seat, gamepad);
            }
        }
    }
    return std::nullopt;
}

void Seats::rotate(std::span<const Seat> seats) {
    for (const Seat seat : seats) {
        std::swap(gamepads_[seats.front()], gamepads_[seat]);
        std::swap(lost_[seats.front()], lost_[seat]);
    }
}

Seat Seats::give(Seat seat, GamepadId gamepad) {
    gamepads_[seat] = gamepad;
    lost_[seat].reset();
    return seat;
}

} // namespace rally86
