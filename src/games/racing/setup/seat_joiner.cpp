#include "games/racing/setup/lineup_panel.hpp"
#include "games/racing/setup/setup_screen.hpp"
#include "screen/livery.hpp"

namespace rally86 {

// How people join the set-up by a press.

// People first, then empty seats: a gamepad takes the computer's only when there is no other.
std::vector<Seat> SetupScreen::seats_for_gamepads() const {
    std::vector<Seat> seats = match().seats();
    for (const Seat seat : all_seats) {

        if (!info().solo && form_.choices().has_car_for(seat) &&
            form_.choices().seats[seat].player == Player::nobody) {
            seats.push_back(seat);
        }
    }
    return seats;
}

void SetupScreen::join(Seat seat) {
    Player& player = form_.choices().seats[seat].player;
    if (info().solo || player == Player::human) {
        return;
    }
    if (!form_.choices().has_car_for(seat)) {
        context().refuse("setup.two_cars_only");
        return;
    }
    player = Player::human;
    context().play(Cue::flag, livery_of(usual_car(seat)).voice);
}

// A seat's action key joins, unless the menu has a use for it. On a gamepad, so does the key that
// confirms, but only into an empty seat: its holder may be choosing the computer for it.
bool SetupScreen::take(const Press& press) {
    const bool is_gamepad_key = on_gamepad(press.key());

    if (info().solo || is_menus_own(press.key())) {
        return false;
    }
    for (const Seat seat : all_seats) {
        const Player player = form_.choices().seats[seat].player;
        const bool open = is_gamepad_key ? player == Player::nobody &&
                                               context().seats.gamepad(seat) == press.gamepad
                                         : player != Player::human;
        if (open &&
            control_for(context().settings.bindings[seat], press.key()) == Control::action) {
            join(seat);
            return true;
        }
    }
    return false;
}

void SetupScreen::join_new_gamepads() {
    for (const Seat seat : all_seats) {
        const auto gamepad = context().seats.gamepad(seat);
        if (gamepad && !gamepads_.seat_of(*gamepad) && !back_from_race_) {
            join(seat);
        }
    }
    gamepads_ = context().seats;
}

} // namespace rally86
