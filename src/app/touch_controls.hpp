#pragma once

#include "app/app.hpp"

namespace rally86 {

/// The five-key pads of a touch screen. One player has the near one, and two have one at each end.
enum class TouchPad : std::uint8_t { near_end, far_end };
template <>
inline constexpr auto names_of<TouchPad> = names("near_end", "far_end");

enum class FingerAction : std::uint8_t { down, move, up };
template <>
inline constexpr auto names_of<FingerAction> = names("down", "move", "up");

/// Turns touches into the signals of a keyboard and a mouse, which every screen knows.
class TouchControls {
public:
    explicit TouchControls(App& app) : app_(&app) {}

    /// The seat that a pad steers, in a game that is being played or is paused. The pads go to the
    /// first two people who have no gamepad.
    std::optional<Seat> seat_of(TouchPad pad) const;
    /// True while the pads steer. Otherwise they are the arrows and Enter.
    bool steers() const { return app_->top().traits().seating == Seating::live; }

    /// Takes the keys that are now held on a pad.
    Signals hold(TouchPad pad, CarInput held);
    /// Takes a finger on the picture. Rows are small, so it only points until it is lifted, and
    /// clicks then. On a screen that is drawn on, it holds the button while it is down.
    Signals touch(FingerAction action, Point cell);

private:
    Key key_for(TouchPad pad, Control control) const;

    App* app_;
    /// The key that each part of a pad has pressed. That same key must be released, even if another
    /// screen has opened since.
    EnumMap<TouchPad, EnumMap<Control, Key>> pressed_ = {};
    bool is_drawing_ = false;
};

} // namespace rally86
