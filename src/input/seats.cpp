#include "input/seats.hpp"

#include <algorithm>
#include <utility>

namespace rally86 {

namespace {

/// How sure it is that two gamepads are the same one, from the least to the most.
enum class Likeness : std::uint8_t { none, kind, serial, kind_and_serial };

/// One gamepad has two GUIDs if it works both wired and wireless.
Likeness likeness_of(const GamepadModel& one, const GamepadModel& other) {
    const bool same_kind = one.guid == other.guid;
    if (one.serial.empty() || other.serial.empty()) {
        return same_kind ? Likeness::kind : Likeness::none;
    }
    if (one.serial != other.serial) {
        return Likeness::none;
    }
    return same_kind ? Likeness::kind_and_serial : Likeness::serial;
}

} // namespace

std::optional<Seat> Seats::seat_of(GamepadId gamepad) const {
    for (const Seat seat : all_seats) {
        if (gamepads_[seat] == gamepad) {
            return seat;
        }
    }
    return std::nullopt;
}

bool Seats::has_had_gamepad() const {
    return std::ranges::any_of(all_seats,
                               [this](Seat seat) { return gamepads_[seat] || lost_[seat]; });
}

Seat Seats::seat_for(GamepadId gamepad) const {
    const auto free =
        std::ranges::find_if(all_seats, [this](Seat seat) { return !gamepads_[seat]; });
    return seat_of(gamepad).value_or(free != all_seats.end() ? *free : Seat::first);
}

std::optional<Seat> Seats::claim(GamepadId gamepad, const std::vector<Seat>& preferred) {
    std::vector<Seat> order = preferred;
    std::erase_if(order, [this](Seat seat) { return !lost_[seat]; });
    order.insert(order.end(), preferred.begin(), preferred.end());
    order.insert(order.end(), all_seats.begin(), all_seats.end());
    for (const Seat seat : order) {
        if (!gamepads_[seat] && !seat_of(gamepad)) {
            return give(seat, gamepad);
        }
    }
    return std::nullopt;
}

std::optional<Seat> Seats::unplug(GamepadId gamepad, const GamepadModel& model) {
    const auto seat = seat_of(gamepad);
    if (seat) {
        gamepads_[*seat].reset();
        lost_[*seat] = Unplugged{gamepad, model};
    }
    return seat;
}

std::optional<Seat> Seats::plug(GamepadId gamepad, const GamepadModel& model) {
    // Among gamepads that cannot be told apart, the old number is the best guess.
    const auto rank = [&](Seat seat) {
        const auto& lost = lost_[seat];
        return lost ? std::pair{likeness_of(lost->model, model), lost->gamepad == gamepad}
                    : std::pair{Likeness::none, false};
    };
    const Seat best = std::ranges::max(all_seats, {}, rank);
    return rank(best).first != Likeness::none ? std::optional{give(best, gamepad)} : std::nullopt;
}

void Seats::swap_gamepads(Seat one, Seat other) {
    std::swap(gamepads_[one], gamepads_[other]);
    std::swap(lost_[one], lost_[other]);
}

Seat Seats::give(Seat seat, GamepadId gamepad) {
    gamepads_[seat] = gamepad;
    lost_[seat].reset();
    return seat;
}

} // namespace rally86
