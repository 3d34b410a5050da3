#include "platform/sdl_gamepad.hpp"

#include <cstdlib>

namespace rally86 {

namespace {

/// How far a trigger, or a raw axis, must go to count as pushed. A trigger that has not reported
/// yet stands at half its travel, so this is more than half.
constexpr int pushed = SDL_JOYSTICK_AXIS_MAX * 6 / 10;

constexpr auto button_positions = std::to_array<std::pair<SDL_GameControllerButton, Key>>(
    {{SDL_CONTROLLER_BUTTON_A, Key::gamepad_south},
     {SDL_CONTROLLER_BUTTON_B, Key::gamepad_east},
     {SDL_CONTROLLER_BUTTON_X, Key::gamepad_west},
     {SDL_CONTROLLER_BUTTON_Y, Key::gamepad_north},
     {SDL_CONTROLLER_BUTTON_BACK, Key::gamepad_select},
     {SDL_CONTROLLER_BUTTON_START, Key::gamepad_start},
     {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::left_stick},
     {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::right_stick},
     {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::left_shoulder},
     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::right_shoulder},
     {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::gamepad_up},
     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::gamepad_down},
     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::gamepad_left},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::gamepad_right}});

constexpr auto trigger_positions = std::to_array<std::pair<SDL_GameControllerAxis, Key>>(
    {{SDL_CONTROLLER_AXIS_TRIGGERLEFT, Key::left_trigger},
     {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, Key::right_trigger}});

// SDL has a type for most licensed gamepads. The maker's number covers newer ones.
ButtonStyle style_of(SDL_GameController* controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return ButtonStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return ButtonStyle::nintendo;
    default: return style_by_maker(SDL_GameControllerGetVendor(controller));
    }
}

RawControls raw_controls_of(SDL_Joystick* joystick) {
    using Kind = RawControl::Kind;
    RawControls controls;
    for (int number = 0; number < SDL_JoystickNumButtons(joystick); ++number) {
        if (SDL_JoystickGetButton(joystick, number) != 0) {
            controls.push_back({Kind::button, number});
        }
    }
    for (int number = 0; number < SDL_JoystickNumHats(joystick); ++number) {
        for (const int direction : {SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT}) {
            if ((SDL_JoystickGetHat(joystick, number) & direction) != 0) {
                controls.push_back({Kind::hat, number, direction});
            }
        }
    }
    for (int number = 0; number < SDL_JoystickNumAxes(joystick); ++number) {
        if (const int value = SDL_JoystickGetAxis(joystick, number); std::abs(value) > pushed) {
            controls.push_back({Kind::axis, number, value < 0 ? -1 : 1});
        }
    }
    return controls;
}

} // namespace

std::string guid_text(SDL_JoystickGUID guid) {
    std::array<char, 2 * sizeof guid.data + 1> text{};
    SDL_JoystickGetGUIDString(guid, text.data(), count_of(text));
    return text.data();
}

GamepadModel read_model(SDL_GameController* controller) {
    const char* name = SDL_GameControllerName(controller);
    const char* serial = SDL_GameControllerGetSerial(controller);
    GamepadModel model{
        .guid = guid_text(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller))),
        .serial = serial != nullptr ? serial : "",
        .name = name != nullptr ? name : "",
        .style = style_of(controller)};
    const auto remember = [&model](SDL_GameControllerButtonBind source, Key position) {
        if (source.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON &&
            Range{0, gamepad_buttons - 1}.contains(source.value.button)) {
            item(model.positions, source.value.button) = position;
        }
    };
    for (const auto& [button, position] : button_positions) {
        remember(SDL_GameControllerGetBindForButton(controller, button), position);
    }
    for (const auto& [axis, position] : trigger_positions) {
        remember(SDL_GameControllerGetBindForAxis(controller, axis), position);
    }
    return model;
}

GamepadState read_state(SDL_GameController* controller) {
    const auto percent = [controller](SDL_GameControllerAxis axis) {
        return SDL_GameControllerGetAxis(controller, axis) * 100 / SDL_JOYSTICK_AXIS_MAX;
    };
    GamepadState state{
        .stick = {percent(SDL_CONTROLLER_AXIS_LEFTX), percent(SDL_CONTROLLER_AXIS_LEFTY)},
        .raw = raw_controls_of(SDL_GameControllerGetJoystick(controller))};
    for (const auto& [button, position] : button_positions) {
        state.held.set(position, SDL_GameControllerGetButton(controller, button) != 0);
    }
    for (const auto& [axis, position] : trigger_positions) {
        state.held.set(position, SDL_GameControllerGetAxis(controller, axis) > pushed);
    }
    return state;
}

} // namespace rally86
