#pragma once

#include "games/racing/series/choices.hpp"

namespace rally86 {

/// Puts people into seats as they press a gamepad, or a seat's action key.
class SeatJoiner {
public:
    /// What becomes of a computer driver whose seat is taken, if another is empty.
    enum class Rival : std::uint8_t { leaves, moves_over };

    /// `choices` must outlive it.
    SeatJoiner(Context& context, Choices& choices, Rival rival = Rival::leaves)
        : context_(&context), choices_(&choices), rival_(rival), gamepads_(context.seats) {}

    /// Returns true if the press was for joining.
    bool take(const Press& press);
    /// Seats the holder of each gamepad that has been given a seat since the last call.
    void poll();
    /// Takes the gamepads as they are now, and seats nobody for them.
    void skip() { gamepads_ = context_->seats; }
    /// People first, and then empty seats: a gamepad takes the computer's only if there is no
    /// other.
    std::vector<Seat> seats_for_gamepads() const;

private:
    void join(Seat seat);

    Context* context_;
    Choices* choices_;
    Rival rival_;
    /// The gamepads' seats at the last call.
    Seats gamepads_;
};

} // namespace rally86
