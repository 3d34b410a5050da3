#include "input/controllers.hpp"

#include "core/text.hpp"
#include "ui/strings.hpp"

namespace rally86 {

bool Controllers::has_whole_keyboard(Seat seat) const {
    return std::ranges::all_of(all_seats, [&](Seat each) {
        return !people_[each] || seats_.gamepad(each).has_value() != (each == seat);
    });
}

bool Controllers::has_touch_pad(Seat seat) const {
    const auto needs_pad_first = [&](Seat other) {
        return other < seat && people_[other] && !seats_.gamepad(other);
    };
    return hardware_.has_touch_pads && std::ranges::count_if(all_seats, needs_pad_first) < 2;
}

bool Controllers::has_keys_of(Seat seat, Seat keys) const {
    if (alone(seat) || has_whole_keyboard(seat)) {
        return true;
    }
    return keys == seat && std::ranges::none_of(all_seats, [this](Seat each) {
               return people_[each] && has_whole_keyboard(each);
           });
}

std::optional<Control> Controllers::control(Seat seat, const Press& press) const {
    if (!people_[seat]) {
        return std::nullopt;
    }
    if (on_gamepad(press.key())) {
        const auto owner = seats_.seat_of(press.gamepad);
        return alone(seat) || owner == seat
                   ? control_for(bindings_[owner.value_or(seat)], press.key())
                   : std::nullopt;
    }
    for (const Seat keys : all_seats) {
        if (const auto found = control_for(bindings_[keys], press.key());
            found && has_keys_of(seat, keys)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Control> Controllers::control(const Press& press) const {
    for (const Seat seat : all_seats) {
        if (const auto found = control(seat, press)) {
            return found;
        }
    }
    return std::nullopt;
}

CarInput Controllers::held(Seat seat, const Input& input) const {
    CarInput pressed;
    const auto add = [&](const KeySet& keys, GamepadId gamepad) {
        for (int index = 0; index < key_count && !keys.empty(); ++index) {
            const Key key = Key::none + index;
            if (const auto found = keys.has(key) ? control(seat, {key, gamepad}) : std::nullopt) {
                pressed = pressed | input_of(*found);
            }
        }
    };
    add(input.keyboard, 0);
    for (GamepadId gamepad = 0; gamepad < most_gamepads; ++gamepad) {
        add(item(input.gamepads, gamepad), gamepad);
    }
    return pressed;
}

Message Controllers::steering_label(Seat seat) const {
    if (shown_gamepad(seat)) {
        return Message{"device.gamepad"};
    }
    if (has_touch_pad(seat)) {
        return Message{"device.touch_pad"};
    }
    const auto key = [&](Control control) {
        return hardware_.layout.label(bindings_[seat][control][Slot::key]);
    };
    const Key up = bindings_[seat][Control::up][Slot::key];
    if (up == Key::none) {
        return Message{"device.no_keys"};
    }
    if (up >= Key::numpad0 && up <= Key::numpad9) {
        return Message{"device.numpad"};
    }
    // Names such as "Home" and "Delete" cannot be run together.
    if (std::ranges::any_of(
            std::array{Control::up, Control::left, Control::down, Control::right},
            [&](Control control) { return width_of(translate(key(control), english())) > 1; })) {
        return Message{"device.long_keys", key(Control::up)};
    }
    if (bindings_[seat][Control::up_left][Slot::key] != Key::none) {
        return Message{"device.square", key(Control::up_left), key(Control::up),
                       key(Control::up_right)};
    }
    return Message{"device.keys", key(Control::up), key(Control::left), key(Control::down),
                   key(Control::right)};
}

Message Controllers::label(Seat seat, Control control) const {
    const auto& [key, other_key, button] = bindings_[seat][control].values;
    if (const auto gamepad = shown_gamepad(seat)) {
        return item(hardware_.gamepads, *gamepad)
            .label(button != Key::none ? button : Key::gamepad_south);
    }
    if (has_touch_pad(seat) && control == Control::action) {
        return Message::literal("●");
    }
    return hardware_.layout.label(key != Key::none ? key : other_key);
}

} // namespace rally86
