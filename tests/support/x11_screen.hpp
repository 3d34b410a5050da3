#pragma once

#include "core/point.hpp"

#include <chrono>
#include <string>

namespace rally86 {

/// Reads the game's picture back from the middle of an X display, where it is at twice its size: a
/// line for each row, with `▒` for a cell that is no character of the font.
std::string read_screen(const std::string& display);

/// Names a window that is gone as the window manager's, as one does that has exited.
void leave_window_managers_mark(const std::string& display);

/// How long the screen saver has seen no input.
std::chrono::milliseconds idle_time(const std::string& display);

/// The smallest area that holds every pixel of the screen that differs from its top left one.
Rect drawn_area(const std::string& display);
bool pointer_is_visible(const std::string& display);
/// Declares a part of the screen to be a monitor.
void add_monitor(const std::string& display, Rect area);
void add_primary_monitor(const std::string& display, Rect area);

} // namespace rally86
