#include "app/touch_controls.hpp"

namespace rally86 {

namespace {

/// The parts of a pad, and the keys that they are in a menu.
constexpr std::array<std::pair<Control, Key>, 5> pad_parts{{{Control::up, Key::up},
                                                            {Control::left, Key::left},
                                                            {Control::down, Key::down},
                                                            {Control::right, Key::right},
                                                            {Control::action, Key::enter}}};

} // namespace

std::optional<Seat> TouchControls::seat_of(TouchPad pad) const {
    std::vector<Seat> seats = app_->seats_in_play();
    if (seats.size() > 1) {
        std::erase_if(
            seats, [this](Seat seat) { return app_->context().seats.gamepad(seat).has_value(); });
    }
    const int index = static_cast<int>(pad);
    return index < count_of(seats) ? std::optional{item(seats, index)} : std::nullopt;
}

Key TouchControls::key_for(TouchPad pad, Control control) const {
    const std::optional<Seat> seat = seat_of(pad);
    if (!seat) {
        return Key::none;
    }
    const auto& slots = app_->settings().bindings[*seat][control];
    return slots[Slot::key] != Key::none ? slots[Slot::key] : slots[Slot::other_key];
}

Signals TouchControls::hold(TouchPad pad, CarInput held) {
    Signals signals;
    for (const auto& [control, menu_key] : pad_parts) {
        Key& pressed = pressed_[pad][control];
        const bool is_held = held.includes(input_of(control));
        if (is_held && pressed == Key::none) {
            pressed = steers() ? key_for(pad, control) : menu_key;
            signals.emplace_back(KeySignal{pressed, true});
        } else if (!is_held && pressed != Key::none) {
            signals.emplace_back(KeySignal{std::exchange(pressed, Key::none), false});
        }
    }
    return signals;
}

Signals TouchControls::touch(FingerAction action, Point cell) {
    if (action == FingerAction::down) {
        // The bottom row has the keys' hints, which are buttons on any screen.
        is_drawing_ = app_->top().traits().drawing && cell.y < bottom_row.y;
    }
    Signals signals{MouseSignal{MouseAction::move, cell}};
    if (action == (is_drawing_ ? FingerAction::down : FingerAction::up)) {
        signals.emplace_back(MouseSignal{MouseAction::left_down, cell});
    }
    if (action == FingerAction::up) {
        signals.emplace_back(MouseSignal{MouseAction::left_up, cell});
    }
    return signals;
}

} // namespace rally86
