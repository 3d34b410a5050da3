#pragma once

#include "ui/raster.hpp"

#include <span>

namespace rally86 {

// Where the window lies on the desktop, and the picture in the window. All of it is in pixels.

enum class Scaling : std::uint8_t { fill, whole };
template <>
inline constexpr auto names_of<Scaling> = names("fill", "whole");

/// The picture at the largest size that fits, in the middle of the room. A room too small for the
/// picture's own size is filled in either case.
Rect picture_area(Size room, Scaling scaling);

/// A window in the middle of a monitor. Without a scale, it has the largest whole one that fits.
Rect centred_window(Rect monitor, std::optional<int> scale = {});

/// The monitor that has most of the window. If it is on none, that is the first.
Rect monitor_holding(Rect window, std::span<const Rect> monitors);

/// The window, moved and shrunk to lie on the monitor that has most of it. If it is on none, it
/// goes to the middle of the first.
Rect kept_on_desktop(Rect window, std::span<const Rect> monitors);

} // namespace rally86
