#pragma once

#include "app/app.hpp"

#include <optional>

namespace rally86 {

struct WindowOptions {
    /// Without it, the window is as the player left it.
    std::optional<int> scale = {};
    /// The most frames a second. The game's speed does not depend on it.
    std::optional<int> frame_limit = {};
};

/// Runs the application in a window until it quits, the window is closed, or a signal asks it to
/// stop; then closes it. Throws a `Failure` if there is no display.
///
/// If the display goes away, the application is closed too, but the function cannot return. It
/// calls `exit_at_once` instead, which must end the process.
void run_in_window(App& app, const WindowOptions& options,
                   const std::function<void()>& exit_at_once);

} // namespace rally86
