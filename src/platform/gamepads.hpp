#pragma once

#include "ui/signal.hpp"

#include <memory>

namespace rally86 {

/// The gamepads, through SDL's game controller subsystem. If that cannot start, there are none.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Reports those that have come, gone or changed since the last call.
    Signals read();
    bool any() const;

private:
    struct Device;

    void open(int device_index);
    GamepadModel model_of(const Device& device) const;

    PerGamepad<std::unique_ptr<Device>> devices_;
    /// The GUIDs of the gamepads that SDL does not know, and has only our guess at.
    std::vector<std::string> guessed_;
};

} // namespace rally86
