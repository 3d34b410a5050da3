#pragma once

#include "input/gamepad.hpp"
#include "screen/shortcut.hpp"
#include "ui/canvas.hpp"
#include "ui/strings.hpp"

namespace rally86 {

enum class Device : std::uint8_t { keyboard, gamepad };

/// Keys, and what they do, in words.
struct KeyHint {
    std::string keys;
    std::string action;
    /// The rows of the table that it stands for, one for each of its keys.
    std::vector<int> rows;
};

/// The hints for a table of keys on one device. `Listed::in_help` includes those on screen too.
std::vector<KeyHint> hints_for(const Shortcuts& shortcuts, Listed listed, Device device,
                               const GamepadModel& gamepad, const Language& language);

/// The row of the table whose hint is drawn at a cell, if any is. Each arrow of "↑↓" is a hint of
/// its own. It reads the canvas, so it serves however a screen has laid the hints out.
std::optional<int> hinted_row_at(const Canvas& canvas, Point cell,
                                 const std::vector<KeyHint>& hints);

/// Draws hints side by side in the middle of a row.
void draw_hints(Canvas& canvas, Rect row, const std::vector<KeyHint>& hints);

} // namespace rally86
