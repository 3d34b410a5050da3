#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// Opens the pause menu: "continue", a game's own items, help, options and a way to leave.
void open_pause(Context& context, const Screen& game, MenuItems own_items, MenuItem leave);

} // namespace rally86
