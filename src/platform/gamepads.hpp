#pragma once

#include "input/signal.hpp"
#include "screen/context.hpp"

#include <memory>

namespace rally86 {

/// The gamepads, through SDL's game controller subsystem. If that cannot start, there are none.
class Gamepads {
public:
    /// Loads the user's mappings too, and says in a notice what is wrong with them.
    explicit Gamepads(Context& context);
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Reports the gamepads that were plugged in, unplugged or changed since the last call.
    Signals read();
    bool any() const;
    void rumble(Rumble wanted);
    /// Takes a mapping that the game's set-up has made. It applies at once.
    void add_own_mapping(const GamepadMapping& mapping);

private:
    struct Device;

    void open(int device_index);
    GamepadModel model_of(const Device& device) const;

    PerGamepad<std::unique_ptr<Device>> devices_;
    /// The GUIDs of the gamepads that SDL does not know, which were given `usual_wiring`.
    std::vector<std::string> guessed_;
    /// The GUIDs of the gamepads that the player has set up in the game.
    std::vector<std::string> set_up_;
};

} // namespace rally86
