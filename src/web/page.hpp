#pragma once

#include "app/touch_controls.hpp"
#include "audio/mixer.hpp"
#include "ui/tick_clock.hpp"
#include "web/browser_gamepads.hpp"
#include "web/browser_keyboard.hpp"
#include "web/shell.hpp"

namespace rally86 {

/// The application in a browser's page. The shell gives it the input and the time, and takes the
/// picture and the sound.
class Page {
public:
    /// `languages` are the browser's, best first, with a colon between them.
    Page(Shell shell, std::string_view languages, Seed seed);

    App& app() { return app_; }
    TouchControls& touch() { return touch_; }

    /// Keeps signals for the next tick.
    void take(const Signals& signals);
    void take_key_character(Key place, char32_t character);
    void take_gamepad(GamepadId id, const std::optional<GamepadReport>& report);
    /// Whether the screen has a use for a chord, which the browser must then leave alone.
    bool has_shortcut(Chord chord) const;

    /// Runs the ticks that are due at a time of the browser's clock.
    void advance(TickClock::Time now);
    /// Pauses any race and saves, for when the page will get no more time until further notice.
    void suspend();
    /// Runs one of the jobs that screens have started. There are no threads to run them on.
    void run_job();
    bool has_job() const { return !jobs_.empty(); }

    /// Draws a frame, and returns whether its pixels differ from the last one's.
    bool paint();
    const Canvas& canvas() const { return canvas_; }
    const Grid<Rgba>& pixels() const { return raster_.pixels(); }
    /// The sound's next frames. There are none while all is silent.
    std::span<const std::int16_t> render_sound(int frames);

private:
    Shell shell_;
    std::deque<Callback> jobs_;
    App app_;
    TouchControls touch_{app_};
    LayoutLearner keyboard_;
    BrowserGamepads gamepads_;
    Signals signals_;
    TickClock clock_{TickClock::Time{}};
    TickClock::Time now_;
    Canvas canvas_;
    Raster raster_;
    /// It reads the tunes, which the first frame does not wait for.
    std::optional<Mixer> mixer_;
    std::vector<std::int16_t> samples_;
};

} // namespace rally86
