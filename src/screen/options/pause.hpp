#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The menu's title and first item. A game that goes on under the menu has its own.
struct PauseHeading {
    Message title{"pause.title"};
    MenuItem first{Message{"pause.continue"}, [] {}};
};

/// Opens the pause menu: "continue", a game's own items, help, options and a way to leave. People
/// with gamepads can swap them there.
void open_pause(Context& context, const Screen& game, MenuItems own_items, MenuItem leave,
                PauseHeading heading = {});

} // namespace rally86
