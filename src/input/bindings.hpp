#pragma once

#include "input/key.hpp"
#include "input/seat.hpp"
#include "race/state/car_input.hpp"

#include <optional>

namespace rally86 {

enum class Control : std::uint8_t {
    up,
    left,
    down,
    right,
    action,
    up_left,
    up_right,
    down_left,
    down_right,
    pause
};
// Stored settings call the action key "fifth".
template <>
inline constexpr auto names_of<Control> = names("up", "left", "down", "right", "fifth", "up_left",
                                                "up_right", "down_left", "down_right", "pause");

/// The input that a control gives its car.
CarInput input_of(Control control);

/// Each control has room for two keys and a gamepad button.
enum class Slot : std::uint8_t { key, other_key, button };
template <>
inline constexpr auto names_of<Slot> = names("key", "other_key", "button");

using SeatBindings = EnumMap<Control, EnumMap<Slot, Key>>;
using Bindings = PerSeat<SeatBindings>;

enum class Preset : std::uint8_t { standard, letters, numpad };
template <>
inline constexpr auto names_of<Preset> = names("standard", "letters", "numpad");

/// The bindings with a preset's keys, and their gamepad buttons as they were.
Bindings with_preset(Bindings bindings, Preset preset);

/// The bindings with new keys for the third and fourth seats, where the first two leave room.
Bindings with_spare_keys(Bindings bindings);

struct BindingPlace {
    Seat seat = Seat::first;
    Control control = Control::up;
    Slot slot = Slot::key;
};

/// Puts a key in a place. If it is in use, the two places swap.
void bind(Bindings& bindings, BindingPlace place, Key key);

/// True if the slot can hold the key. Esc and Start are never bound, since they always pause.
bool fits(Key key, Slot slot);

/// What a key or a button does for one seat. A gamepad's directions always steer and its Start
/// pauses. Until a button is bound to the action, any face button, shoulder or trigger gives it.
std::optional<Control> control_for(const SeatBindings& bindings, Key key);

/// The buttons that are bound by their raw numbers.
KeySet raw_buttons_in(const SeatBindings& bindings);

/// What a gamepad's button means in a menu: a direction, Start, or else the button itself.
Key as_menu_key(const SeatBindings& bindings, Key key);

} // namespace rally86
