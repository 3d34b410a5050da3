#pragma once

#include "files/store/gamepad_mappings.hpp"
#include "input/signal.hpp"

namespace rally86 {

/// One gamepad at one moment, as the browser's Gamepad API gives it.
struct GamepadReport {
    std::string name;
    /// The USB number of its maker, or 0.
    int maker = 0;
    /// The browser knows where its buttons are, and numbers them in the standard way.
    bool is_standard = false;
    /// The numbers of the buttons that are pressed.
    std::vector<int> buttons;
    std::vector<double> axes;
};

/// Turns the browser's reports into signals, by the standard wiring or the player's own.
class BrowserGamepads {
public:
    void add_own_mapping(const GamepadMapping& mapping);
    /// Takes a gamepad's report, or none if it is unplugged. Gives a signal if anything has
    /// changed.
    std::optional<GamepadSignal> read(GamepadId id, const std::optional<GamepadReport>& report);

private:
    struct Reported {
        std::string guid;
        std::optional<GamepadState> state;
    };

    /// The player's own wirings, by GUID.
    std::map<std::string, std::string> own_wirings_;
    PerGamepad<Reported> reported_;
};

} // namespace rally86
