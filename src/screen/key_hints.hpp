#pragma once

#include "screen/shortcut.hpp"
#include "ui/canvas.hpp"
#include "ui/strings.hpp"

namespace rally86 {

enum class Device : std::uint8_t { keyboard, gamepad };

/// Keys, and what they do, in words.
struct KeyHint {
    std::string keys;
    std::string action;
};

/// The hints for a table of keys on one device, down to those that are `listed`.
std::vector<KeyHint> hints_for(const Shortcuts& shortcuts, Listed listed, Device device,
                               Language language);

/// Draws hints side by side in the middle of a row.
void draw_hints(Canvas& canvas, Rect row, const std::vector<KeyHint>& hints);

} // namespace rally86
