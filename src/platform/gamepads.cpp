#include "platform/gamepads.hpp"

#include "ui/stick.hpp"

#include <SFML/Window/Joystick.hpp>

#include <algorithm>

namespace rally86 {

namespace {

#if defined(_WIN32)
constexpr PadSystem pad_system = PadSystem::windows;
#elif defined(__APPLE__)
constexpr PadSystem pad_system = PadSystem::macos;
#else
constexpr PadSystem pad_system = PadSystem::linux_like;
#endif

std::optional<GamepadState> state_of(unsigned gamepad) {
    using Axis = sf::Joystick::Axis;
    if (!sf::Joystick::isConnected(gamepad)) {
        return std::nullopt;
    }
    const auto axis = [gamepad](Axis which) {
        return sf::Joystick::hasAxis(gamepad, which)
                   ? static_cast<int>(sf::Joystick::getAxisPosition(gamepad, which))
                   : 0;
    };
    GamepadState state{{axis(Axis::X), axis(Axis::Y)},
                       upright_dpad({axis(Axis::PovX), axis(Axis::PovY)}, pad_system)};
    for (unsigned button = 0; button < gamepad_buttons; ++button) {
        state.buttons[button] = sf::Joystick::isButtonPressed(gamepad, button);
    }
    return state;
}

} // namespace

void Gamepads::read(Signals& signals) {
    for (GamepadId gamepad = 0; gamepad < most_gamepads; ++gamepad) {
        const auto state = state_of(static_cast<unsigned>(gamepad));
        if (std::exchange(item(last_, gamepad), state) != state) {
            signals.emplace_back(GamepadSignal{gamepad, state});
        }
    }
}

bool Gamepads::any() const {
    return std::ranges::any_of(last_, [](const auto& state) { return state.has_value(); });
}

} // namespace rally86
