#pragma once

#include "app/app.hpp"

#include <optional>

namespace rally86 {

struct WindowOptions {
    /// Without it, the largest that fits the desktop.
    std::optional<int> scale = {};
    /// The most frames a second. The game's speed does not depend on it.
    std::optional<int> frame_limit = {};
};

/// Runs the application in a window until it quits, the window is closed, or SIGINT or SIGTERM
/// comes. Throws a `Failure` if there is no display.
void run_in_window(App& app, const WindowOptions& options);

} // namespace rally86
