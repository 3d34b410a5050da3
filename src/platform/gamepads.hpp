#pragma once

#include "ui/signal.hpp"

#include <array>

namespace rally86 {

/// Reports the gamepads whose state has changed since the last look.
class Gamepads {
public:
    /// SFML reads the devices when it reads a window's events, so call this after that.
    void read(Signals& signals);
    /// Whether any was plugged in at the last reading.
    bool any() const;

private:
    std::array<std::optional<GamepadState>, most_gamepads> last_;
};

} // namespace rally86
