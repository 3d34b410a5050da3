#pragma once

#include "games/racing/series/choices.hpp"
#include "games/racing/series/match.hpp"

namespace rally86 {

/// True for a key that the set-up's menu has a use for, and that so cannot join a seat.
bool is_menus_own(Key key);

/// Draws each car's sign and the device that will drive it. A free seat says how to join.
void draw_lineup(Canvas& canvas, Rect area, const Match& match, const Choices& choices,
                 const Context& context);

/// What the person in a seat drives with, such as "gamepad 2".
Message device_of(Seat seat, People people, const Context& context);

} // namespace rally86
