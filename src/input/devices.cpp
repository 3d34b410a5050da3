#include "input/devices.hpp"

#include "core/text.hpp"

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

/// The keys that a state holds. A raw button stands in for its position if it is bound, or if it
/// has none.
KeySet keys_in(const GamepadState& state, const GamepadModel& model, const KeySet& bound) {
    KeySet keys = state.held;
    for (const RawControl control : state.raw) {
        if (control.kind != RawControl::Kind::button || control.number >= gamepad_buttons) {
            continue;
        }
        const Key raw = Key::button0 + control.number;
        if (const Key position = model.position_of(raw); position == raw || bound.has(raw)) {
            keys.set(position, false);
            keys.set(raw, true);
        }
    }
    return keys;
}

} // namespace

const Input& Devices::read(const Signals& signals, const DeviceOptions& options) {
    options_ = options;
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
    const bool came_or_went = gamepad.state.has_value() != signal.state.has_value();
    if (came_or_went) {
        (signal.state ? input_.plugged : input_.unplugged).push_back(signal.gamepad);
    }
    if (came_or_went || signal.model) {
        gamepad = {};
    }
    if (signal.model) {
        item(hardware_.gamepads, signal.gamepad) = *signal.model;
    }
    gamepad.state = signal.state;
    update_gamepad(signal.gamepad);
}

void Devices::update_gamepad(GamepadId id) {
    Gamepad& gamepad = item(gamepads_, id);
    const GamepadState state = gamepad.state.value_or(GamepadState{});
    item(input_.raw, id) = focused_ ? state.raw : RawControls{};

    gamepad.stick_step = stick_step(state.stick, options_.dead_zone, gamepad.stick_step);
    gamepad.stick_has_rested =
        focused_ && (gamepad.stick_has_rested || gamepad.stick_step == Point{});
    KeySet keys = keys_in(state, item(hardware_.gamepads, id), item(options_.bound_buttons, id));
    for (Key key = Key::gamepad_left; key < Key::none + key_count; key = key + 1) {
        gamepad.has_rested.set(key, focused_ && (gamepad.has_rested.has(key) || !keys.has(key)));
        keys.set(key, keys.has(key) && gamepad.has_rested.has(key));
        gamepad.has_been_pressed = gamepad.has_been_pressed || (is_button(key) && keys.has(key));
    }
    if (!item(hardware_.gamepads, id).known && !gamepad.has_been_pressed) {
        return;
    }

    const bool dpad_held = keys.has(Key::gamepad_left) || keys.has(Key::gamepad_right) ||
                           keys.has(Key::gamepad_up) || keys.has(Key::gamepad_down);
    if (!dpad_held && gamepad.stick_has_rested) {
        keys.set(Key::gamepad_left, gamepad.stick_step.x < 0);
        keys.set(Key::gamepad_right, gamepad.stick_step.x > 0);
        keys.set(Key::gamepad_up, gamepad.stick_step.y < 0);
        keys.set(Key::gamepad_down, gamepad.stick_step.y > 0);
    }
    for (Key key = Key::gamepad_left; key < Key::none + key_count; key = key + 1) {
        set(key, id, keys.has(key));
    }
}

void Devices::take(const FocusSignal& signal) {
    focused_ = signal.focused;
    if (!focused_) {
        // A key that is down when the focus goes never gets its release.
        input_.keyboard = {};
        repeating_.reset();
    }
    for (GamepadId gamepad = 0; gamepad < most_gamepads; ++gamepad) {
        update_gamepad(gamepad);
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
