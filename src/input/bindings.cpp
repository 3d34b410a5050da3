#include "input/bindings.hpp"

namespace rally86 {

namespace {

constexpr std::array<std::pair<Control, Key>, 5> menu_keys{{{Control::up, Key::gamepad_up},
                                                            {Control::left, Key::gamepad_left},
                                                            {Control::down, Key::gamepad_down},
                                                            {Control::right, Key::gamepad_right},
                                                            {Control::pause, Key::gamepad_start}}};

/// Sets a seat's keys, given in the order of `Control`.
void set_keys(SeatBindings& bindings, std::initializer_list<Key> keys,
              Key other_action = Key::none) {
    for (const Control control : all_of<Control>()) {
        const int index = static_cast<int>(control);
        bindings[control][Slot::key] = index < count_of(keys) ? item(keys, index) : Key::none;
        bindings[control][Slot::other_key] = control == Control::action ? other_action : Key::none;
    }
}

} // namespace

CarInput input_of(Control control) {
    switch (control) {
    case Control::up: return {.up = true};
    case Control::left: return {.left = true};
    case Control::down: return {.down = true};
    case Control::right: return {.right = true};
    case Control::up_left: return {.left = true, .up = true};
    case Control::up_right: return {.right = true, .up = true};
    case Control::down_left: return {.left = true, .down = true};
    case Control::down_right: return {.right = true, .down = true};
    case Control::action: return {.action = true};
    case Control::pause: break;
    }
    return {};
}

Bindings with_preset(Bindings bindings, Preset preset) {
    using enum Key;
    SeatBindings& first = bindings[Seat::first];
    SeatBindings& second = bindings[Seat::second];
    if (preset == Preset::standard) {
        set_keys(first, {w, a, s, d, space}, q);
        set_keys(second, {up, left, down, right, enter}, slash);
        return with_spare_keys(bindings);
    }
    set_keys(first, {w, a, x, d, s, q, e, z, c});
    if (preset == Preset::letters) {
        set_keys(second, {i, j, comma, l, k, u, o, m, period});
    } else {
        set_keys(second,
                 {numpad8, numpad4, numpad2, numpad6, numpad5, numpad7, numpad9, numpad1, numpad3});
    }
    return with_spare_keys(bindings);
}

Bindings with_spare_keys(Bindings bindings) {
    using enum Key;
    constexpr std::array<std::array<Key, 5>, 3> spare{
        {{i, j, k, l, u},
         {numpad8, numpad4, numpad5, numpad6, numpad0},
         {up, left, down, right, enter}}};
    const auto is_bound = [&bindings](Key key) {
        return std::ranges::any_of(bindings.values, [key](const SeatBindings& seat) {
            return control_for(seat, key).has_value();
        });
    };
    for (const Seat seat : extra_seats) {
        set_keys(bindings[seat], {});
    }
    for (const Seat seat : extra_seats) {
        const auto keys = std::ranges::find_if(
            spare, [&](const auto& set) { return std::ranges::none_of(set, is_bound); });
        if (keys != spare.end()) {
            const auto [go_up, go_left, go_down, go_right, action] = *keys;
            set_keys(bindings[seat], {go_up, go_left, go_down, go_right, action});
        }
    }
    return bindings;
}

void bind(Bindings& bindings, BindingPlace place, Key key) {
    Key& chosen = bindings[place.seat][place.control][place.slot];
    for (const Seat seat : all_seats) {
        // The seats share one keyboard, but each has a gamepad of its own.
        const bool shared = key != Key::none && (seat == place.seat || !on_gamepad(key));
        for (auto& slots : bindings[seat].values) {
            for (Key& bound : slots.values) {
                bound = shared && bound == key ? chosen : bound;
            }
        }
    }
    chosen = key;
}

bool fits(Key key, Slot slot) {
    return key == Key::none || (slot == Slot::button ? key > Key::gamepad_start
                                                     : !on_gamepad(key) && key != Key::escape);
}

std::optional<Control> control_for(const SeatBindings& bindings, Key key) {
    if (key == Key::none) {
        return std::nullopt;
    }
    for (const Control control : all_of<Control>()) {
        if (contains(bindings[control].values, key)) {
            return control;
        }
    }
    for (const auto& [control, menu_key] : menu_keys) {
        if (key == menu_key) {
            return control;
        }
    }
    const bool boosts = key >= Key::gamepad_south && key <= Key::right_trigger;
    if (boosts && bindings[Control::action][Slot::button] == Key::none) {
        return Control::action;
    }
    return std::nullopt;
}

KeySet raw_buttons_in(const SeatBindings& bindings) {
    KeySet buttons;
    for (const auto& slots : bindings.values) {
        buttons.set(slots[Slot::button], is_raw_button(slots[Slot::button]));
    }
    return buttons;
}

Key as_menu_key(const SeatBindings& bindings, Key key) {
    for (const auto& [control, menu_key] : menu_keys) {
        if (on_gamepad(key) && control_for(bindings, key) == control) {
            return menu_key;
        }
    }
    return key;
}

} // namespace rally86
