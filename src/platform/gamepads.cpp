#include "platform/gamepads.hpp"

#include "platform/sdl_gamepad.hpp"

#include <chrono>

namespace rally86 {

namespace {

/// A device reports zeros until its first real report, and those must not pass for being at rest.
constexpr std::chrono::milliseconds time_to_settle{150};

/// How most plain gamepads are wired, so that one steers and boosts before it has been set up.
constexpr std::string_view usual_wiring =
    "*,a:b0,b:b1,x:b2,y:b3,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,";

void add_mapping(const GamepadMapping& mapping) {
    SDL_GameControllerAddMapping((mapping.guid + ',' + mapping.wiring).c_str());
}

} // namespace

struct Gamepads::Device {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller;
    std::chrono::steady_clock::time_point opened = std::chrono::steady_clock::now();
    std::optional<GamepadState> reported = {};
    bool model_reported = false;
};

Gamepads::Gamepads(Context& context) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Windows reports new devices only to a message loop.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is not SDL's.
    // Name buttons by position. SDL would otherwise call a Nintendo gamepad's right button "A".
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) {
        return;
    }
    const GamepadDatabase database =
        load_gamepad_database(context.store.folders(), SDL_GetPlatform());
    std::ranges::for_each(database.mappings, add_mapping);
    if (database.fault) {
        context.notify(*database.fault);
    }
    for (const GamepadMapping& mapping : load_own_mappings(context.store)) {
        add_own_mapping(mapping);
    }
}

void Gamepads::add_own_mapping(const GamepadMapping& mapping) {
    add_mapping(mapping);
    std::erase(guessed_, mapping.guid);
    set_up_.push_back(mapping.guid);
    for (const auto& device : devices_) {
        if (device) {
            device->model_reported = false;
        }
    }
}

Gamepads::~Gamepads() {
    devices_ = {};
    SDL_Quit();
}

void Gamepads::open(int device_index) {
    const auto free_place = std::find(devices_.begin(), devices_.end(), nullptr);
    const bool is_open =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index)) != nullptr;
    if (free_place == devices_.end() || is_open) {
        return;
    }
    if (SDL_IsGameController(device_index) == SDL_FALSE) {
        const std::string& guid =
            guessed_.emplace_back(guid_text(SDL_JoystickGetDeviceGUID(device_index)));
        add_mapping({guid, std::string{usual_wiring}});
    }
    if (SDL_GameController* controller = SDL_GameControllerOpen(device_index)) {
        *free_place = std::make_unique<Device>(Device{{controller, SDL_GameControllerClose}});
    }
}

GamepadModel Gamepads::model_of(const Device& device) const {
    GamepadModel model = read_model(device.controller.get());
    model.known = !contains(guessed_, model.guid);
    // SDL's database has mostly gamepads with an Xbox's letters. Those that it lacks have numbers.
    if (model.style == ButtonStyle::xbox && (!model.known || contains(set_up_, model.guid))) {
        model.style = ButtonStyle::numbered;
    }
    return model;
}

Signals Gamepads::read() {
    Signals signals;
    bool any_added = false;
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        any_added = any_added || event.type == SDL_JOYDEVICEADDED;
    }
    const auto now = std::chrono::steady_clock::now();
    for (GamepadId id = 0; id < most_gamepads; ++id) {
        std::unique_ptr<Device>& device = item(devices_, id);
        if (device && SDL_GameControllerGetAttached(device->controller.get()) == SDL_FALSE) {
            device.reset();
            signals.emplace_back(GamepadSignal{id, std::nullopt});
        } else if (device && now - device->opened >= time_to_settle) {
            GamepadSignal signal{id, read_state(device->controller.get())};
            if (!std::exchange(device->model_reported, true)) {
                signal.model = model_of(*device);
            }
            if (std::exchange(device->reported, signal.state) != signal.state || signal.model) {
                signals.emplace_back(std::move(signal));
            }
        }
    }
    // Last, so that a gamepad that has been plugged in again gets the place that it left.
    for (int index = 0; any_added && index < SDL_NumJoysticks(); ++index) {
        open(index);
    }
    return signals;
}

void Gamepads::rumble(Rumble wanted) {
    const auto strength = [](double share) { return static_cast<Uint16>(share * 0x10000); };
    if (const auto& device = item(devices_, wanted.gamepad)) {
        const auto [slow, fast, milliseconds] = wanted.motors();
        SDL_GameControllerRumble(device->controller.get(), strength(slow), strength(fast),
                                 static_cast<Uint32>(milliseconds));
    }
}

bool Gamepads::any() const {
    return std::ranges::any_of(devices_, [](const auto& device) { return device != nullptr; });
}

} // namespace rally86
