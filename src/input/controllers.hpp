#pragma once

#include "input/bindings.hpp"
#include "input/seats.hpp"

namespace rally86 {

/// Which seats have a person in them.
using People = PerSeat<bool>;

inline constexpr People two_people{{true, true}};
inline constexpr People one_person{{true, false}};
inline constexpr People four_people{{true, true, true, true}};

constexpr int head_count(People people) {
    return static_cast<int>(std::ranges::count(people.values, true));
}

/// Who has which keys and gamepads just now. One person alone has every device. When all but one
/// have gamepads, that one has the whole keyboard.
class Controllers {
public:
    Controllers(const Bindings& bindings, const Seats& seats, const Hardware& hardware,
                People people)
        : bindings_(bindings), seats_(seats), hardware_(hardware), people_(people) {}

    /// What a press does for the person in a seat.
    std::optional<Control> control(Seat seat, const Press& press) const;
    /// What a press does for anyone.
    std::optional<Control> control(const Press& press) const;
    /// The keys that the person in a seat is holding.
    CarInput held(Seat seat, const Input& input) const;

    /// The label of what a person steers with, such as "WASD".
    Message steering_label(Seat seat) const;
    /// The label of the key or button that a person presses for a control.
    Message label(Seat seat, Control control) const;

    /// True if this seat has the only person.
    bool alone(Seat seat) const { return people_[seat] && head_count(people_) == 1; }

    /// True if the person in this seat has no gamepad, and nobody else needs the keyboard.
    bool has_whole_keyboard(Seat seat) const;

    /// True if a pad on a touch screen stands in for this seat's keys. There are two pads.
    bool has_touch_pad(Seat seat) const;

private:
    bool has_keys_of(Seat seat, Seat keys) const;
    /// The gamepad whose button names appear in a seat's labels.
    std::optional<GamepadId> shown_gamepad(Seat seat) const {
        return seats_.gamepad(alone(seat) && !seats_.gamepad(seat) ? Seat::first : seat);
    }

    const Bindings& bindings_;
    const Seats& seats_;
    const Hardware& hardware_;
    People people_;
};

} // namespace rally86
