#include "ui/devices.hpp"

#include "core/text.hpp"
#include "ui/stick.hpp"

namespace rally86 {

namespace {

constexpr Ticks first_repeat = 42;
constexpr Ticks next_repeat = 6;

Modifiers modifiers_in(const KeySet& keys) {
    return {.ctrl = keys.has(Key::left_ctrl) || keys.has(Key::right_ctrl) ||
                    keys.has(Key::left_system) || keys.has(Key::right_system),
            .alt = keys.has(Key::left_alt) || keys.has(Key::right_alt),
            .shift = keys.has(Key::left_shift) || keys.has(Key::right_shift)};
}

} // namespace

Input& Devices::read(const Signals& signals, int dead_zone) {
    dead_zone_ = dead_zone;
    input_.presses.clear();
    input_.mouse.clear();
    input_.plugged.clear();
    input_.unplugged.clear();
    const bool was_focused = focused_;
    for (const Signal& signal : signals) {
        std::visit([this](const auto& each) { take(each); }, signal);
    }
    input_.focus_lost = was_focused && !focused_;
    repeat();
    return input_;
}

void Devices::take(const KeySignal& signal) {
    if (signal.key != Key::none) {
        set(signal.key, 0, signal.down);
    }
}

void Devices::take(const TextSignal& signal) {
    const Modifiers held = modifiers_in(input_.keyboard);
    // Ctrl with Alt is how Windows reports AltGr, which types.
    if (!is_control(signal.character) && (!held.ctrl || held.alt)) {
        input_.presses.push_back({.typed = signal.character});
    }
}

void Devices::take(const GamepadSignal& signal) {
    Gamepad& gamepad = item(gamepads_, signal.gamepad);
    if (std::exchange(gamepad.connected, signal.state.has_value()) != signal.state.has_value()) {
        (signal.state ? input_.plugged : input_.unplugged).push_back(signal.gamepad);
    }
    const GamepadState state = signal.state.value_or(GamepadState{});
    gamepad.stick_step = stick_step(state.stick, dead_zone_, gamepad.stick_step);
    const Point dpad = stick_step(state.dpad, default_dead_zone, {});
    const Point step = dpad != Point{} ? dpad : gamepad.stick_step;
    set(Key::pad_left, signal.gamepad, step.x < 0);
    set(Key::pad_right, signal.gamepad, step.x > 0);
    set(Key::pad_up, signal.gamepad, step.y < 0);
    set(Key::pad_down, signal.gamepad, step.y > 0);
    for (int button = 0; button < gamepad_buttons; ++button) {
        set(Key::button0 + button, signal.gamepad, state.buttons[static_cast<std::size_t>(button)]);
    }
}

void Devices::take(const FocusSignal& signal) {
    focused_ = signal.focused;
    if (!focused_) {
        // A key that is down when the focus goes never gets its release.
        input_.keyboard = {};
        repeating_.reset();
    }
}

void Devices::set(Key key, GamepadId gamepad, bool down) {
    KeySet& held = on_gamepad(key) ? item(input_.gamepads, gamepad) : input_.keyboard;
    if (held.has(key) == down) {
        return;
    }
    const Press press{{key, on_gamepad(key) ? Modifiers{} : modifiers_in(held)}, gamepad};
    held.set(key, down);
    if (down) {
        input_.presses.push_back(press);
        repeating_ = press;
        until_repeat_ = first_repeat;
    } else if (repeating_ && repeating_->key() == key && repeating_->gamepad == gamepad) {
        repeating_.reset();
    }
}

void Devices::repeat() {
    if (repeating_ && --until_repeat_ < 0) {
        repeating_->repeat = true;
        input_.presses.push_back(*repeating_);
        until_repeat_ = next_repeat - 1;
    }
}

} // namespace rally86
