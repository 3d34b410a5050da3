#pragma once

#include "input/gamepad.hpp"

#include <SDL.h>

namespace rally86 {

// One of SDL's game controllers, in the game's own terms.

std::string guid_text(SDL_JoystickGUID guid);
GamepadModel read_model(SDL_GameController* controller);
GamepadState read_state(SDL_GameController* controller);

} // namespace rally86
