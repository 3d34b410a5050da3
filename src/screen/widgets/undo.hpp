#pragma once

#include "core/history.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// Takes a step, and says whether there was one to take.
using HistoryStepper = std::function<bool(HistoryStep)>;

/// Adds Ctrl+Z and Ctrl+Y, and a gamepad's left shoulder button for undo.
void add_undo_keys(Shortcuts& table, Context& context, const HistoryStepper& step);
/// Adds the same two to a menu.
void add_undo_items(MenuItems& items, Context& context, const HistoryStepper& step);

} // namespace rally86
