#pragma once

#include "app/app.hpp"
#include "screen/car_sprite.hpp"
#include "ui/tick_clock.hpp"

namespace rally86 {

/// The highest sprite on a canvas that shows a bitmap, unless a menu covers its middle.
std::optional<Sprite> sprite_showing(const Canvas& canvas, const Bitmap& bitmap);
/// The pixel that has the middle of a car's sign, if the car is a sprite and in sight.
std::optional<Point> pixel_of_car(const Canvas& canvas, CarId id);

/// Runs an application as the window's loop does, on a display that has vertical sync.
class SimulatedDisplay {
public:
    SimulatedDisplay(App& app, int frames_a_second) : app_(app), rate_(frames_a_second) {}

    /// The signals are those that came since the last frame.
    const Canvas& next_frame(const Signals& signals = {});

private:
    App& app_;
    int rate_;
    int frames_ = 0;
    TickClock clock_{TickClock::Time{}};
    Canvas canvas_;
};

/// The most by which a car's step from one frame to the next varies, in pixels along either axis.
/// The car drives across, down, aslant and with a boost, at every speed.
int most_uneven_step(int frames_a_second);

/// The frames from a key to the car's first change, for a press in each frame of a turn and at
/// every speed.
std::vector<int> frames_to_answer_keys(int frames_a_second, const Settings& settings);

} // namespace rally86
