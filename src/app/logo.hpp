#pragma once

#include "ui/canvas.hpp"

namespace rally86 {

/// The rows that the logo takes.
inline constexpr int logo_height = 5;

/// Draws the game's name in leaning letters, in the middle of a band of rows. Its three words take
/// the colours of the first car, the flag and the second car.
void draw_logo(Canvas& canvas, int top, std::string_view name);

} // namespace rally86
