#include "games/racing/setup/seat_joiner.hpp"

#include "games/racing/setup/lineup_panel.hpp"
#include "screen/livery.hpp"

namespace rally86 {

std::vector<Seat> SeatJoiner::seats_for_gamepads() const {
    std::vector<Seat> seats;
    for (const Player player : {Player::human, Player::nobody}) {
        std::ranges::copy_if(all_seats, std::back_inserter(seats), [&](Seat seat) {
            return choices_->has_car_for(seat) && choices_->seats[seat].player == player;
        });
    }
    return seats;
}

void SeatJoiner::join(Seat seat) {
    Player& player = choices_->seats[seat].player;
    if (player == Player::human) {
        return;
    }
    if (!choices_->has_car_for(seat)) {
        context_->refuse("setup.two_cars_only");
        return;
    }
    const auto empty = std::ranges::find_if(all_seats, [this](Seat each) {
        return choices_->has_car_for(each) && choices_->seats[each].player == Player::nobody;
    });
    if (rival_ == Rival::moves_over && player != Player::nobody && empty != all_seats.end()) {
        std::swap(choices_->seats[seat], choices_->seats[*empty]);
    }
    player = Player::human;
    context_->play(Cue::flag, livery_of(usual_car(seat)).voice);
}

// A seat's action key joins, unless the menu has a use for it. On a gamepad, so does the key that
// confirms, but only into an empty seat: its holder may be choosing the computer for it.
bool SeatJoiner::take(const Press& press) {
    if (is_menus_own(press.key())) {
        return false;
    }
    for (const Seat seat : all_seats) {
        const Player player = choices_->seats[seat].player;
        const bool open =
            on_gamepad(press.key())
                ? player == Player::nobody && context_->seats.gamepad(seat) == press.gamepad
                : player != Player::human;
        if (open &&
            control_for(context_->settings.bindings[seat], press.key()) == Control::action) {
            join(seat);
            return true;
        }
    }
    return false;
}

void SeatJoiner::poll() {
    for (const Seat seat : all_seats) {
        const auto gamepad = context_->seats.gamepad(seat);
        if (gamepad && !gamepads_.seat_of(*gamepad)) {
            join(seat);
        }
    }
    skip();
}

} // namespace rally86
