// Preloaded into the game, this gives it virtual gamepads. It obeys the lines that are added to the
// file $FAKE_GAMEPADS, one at a time, so that the game sees every one of them:
//
//   plug PAD VENDOR REST [WIRING]   REST is where the axes stand. WIRING is the tail of an SDL
//                                   mapping, and without it SDL does not know the gamepad
//   unplug PAD
//   button PAD NUMBER 0|1
//   axis PAD NUMBER VALUE
//   hat PAD NUMBER BITS
//
// It prints "done" after each line, and "rumble PAD" when a motor starts.

#include <SDL.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <array>
#include <fstream>
#include <sstream>

namespace {

struct VirtualGamepad {
    std::size_t number = 0;
    SDL_Joystick* joystick = nullptr;
};

std::array<VirtualGamepad, 8> gamepads;
/// No line is obeyed before this time, in SDL's milliseconds.
Uint64 quiet_until = 0;

void say(const std::string& line) {
    fmt::print("{}\n", line);
    static_cast<void>(std::fflush(stdout));
}

int SDLCALL rumble(void* gamepad, Uint16 low, Uint16 high) {
    if (low != 0 || high != 0) {
        say(fmt::format("rumble {}", static_cast<VirtualGamepad*>(gamepad)->number));
    }
    return 0;
}

void plug(VirtualGamepad& gamepad, Uint16 vendor, Sint16 rest, const std::string& wiring) {
    SDL_VirtualJoystickDesc shape{};
    shape.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    shape.naxes = 6;
    shape.nbuttons = 20;
    shape.nhats = 1;
    shape.vendor_id = vendor;
    shape.product_id = static_cast<Uint16>(gamepad.number + 1); // So that each has its own mapping.
    shape.name = "Fake pad";
    shape.userdata = &gamepad;
    shape.Rumble = rumble;
    gamepad.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&shape));
    for (int axis = 0; axis < SDL_JoystickNumAxes(gamepad.joystick); ++axis) {
        SDL_JoystickSetVirtualAxis(gamepad.joystick, axis, rest);
    }
    if (!wiring.empty()) {
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(gamepad.joystick), guid.data(), guid.size());
        SDL_GameControllerAddMapping(fmt::format("{},Fake pad,{}", guid.data(), wiring).c_str());
    }
    // The game lets a new gamepad settle before it looks at it.
    quiet_until = SDL_GetTicks64() + 300;
}

void unplug(VirtualGamepad& gamepad) {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(gamepad.joystick)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(gamepad.joystick);
}

void obey(const std::string& line) {
    std::istringstream words{line};
    std::string verb;
    std::size_t number = 0;
    int which = 0;
    int value = 0;
    std::string wiring;
    words >> verb >> number >> which >> value >> wiring;
    VirtualGamepad& gamepad = gamepads.at(number);
    gamepad.number = number;
    if (verb == "plug") {
        plug(gamepad, static_cast<Uint16>(which), static_cast<Sint16>(value), wiring);
    } else if (verb == "unplug") {
        unplug(gamepad);
    } else if (verb == "button") {
        SDL_JoystickSetVirtualButton(gamepad.joystick, which, static_cast<Uint8>(value));
    } else if (verb == "axis") {
        SDL_JoystickSetVirtualAxis(gamepad.joystick, which, static_cast<Sint16>(value));
    } else if (verb == "hat") {
        SDL_JoystickSetVirtualHat(gamepad.joystick, which, static_cast<Uint8>(value));
    }
}

/// Runs at the end of each frame's events. What it does shows in the next frame's.
void serve_one_line() {
    static std::ifstream orders{SDL_getenv("FAKE_GAMEPADS")};
    static int frames_until_done = 0;
    if (SDL_GetTicks64() < quiet_until) {
        return;
    }
    // A few more frames let the game read the gamepad and act on it.
    if (frames_until_done > 0) {
        if (--frames_until_done == 0) {
            say("done");
        }
        return;
    }
    orders.clear();
    if (std::string line; std::getline(orders, line)) {
        obey(line);
        frames_until_done = 3;
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int SDL_PollEvent(SDL_Event* event) {
    static const auto real =
        reinterpret_cast<int (*)(SDL_Event*)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
    const int found = real(event);
    if (found == 0) {
        serve_one_line();
    }
    return found;
}
