#include "platform/loop.hpp"

#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "ui/tick_clock.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>

#include <csignal>
#include <ostream>

namespace rally86 {

namespace {

using namespace std::chrono_literals;

/// Longer than the slowest game's step, so that the loop never rests between two moves.
constexpr auto time_to_rest = 500ms;
/// Half of this is added to the time that a key takes to be answered, on average.
constexpr auto resting_sleep = 12ms;
constexpr auto resting_frame = 50ms;

volatile std::sig_atomic_t stop_requested = 0;

void request_stop(int /*signal*/) {
    stop_requested = 1;
}

/// Unlike the standard sleep, SFML's asks Windows for a timer that is finer than 15 ms.
void sleep_until(TickClock::Time time) {
    const auto wait =
        std::chrono::ceil<std::chrono::microseconds>(time - std::chrono::steady_clock::now());
    sf::sleep(sf::microseconds(wait.count()));
}

} // namespace

void run_in_window(App& app, const WindowOptions& options) {
    X11Link link;
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, request_stop));
    }
    // SFML warns of things that need no action, such as missing vertical sync.
    sf::err().rdbuf(nullptr);
    Window window{link, options.scale, app.settings().fullscreen};
    Speaker speaker;
    Canvas canvas;
    Signals signals;

    auto last_activity = std::chrono::steady_clock::now();
    auto last_drawn = last_activity;
    TickClock clock{last_activity};
    while (window.read(signals) && stop_requested == 0 && app.running()) {
        const auto now = std::chrono::steady_clock::now();
        const bool touched = !signals.empty();
        for (Ticks due = clock.take_due(now, touched); due > 0; --due) {
            app.tick(signals);
            signals.clear();
        }
        // At rest it wakes less often and catches up, and seldom looks for a change to show.
        const bool resting = !touched && now - last_activity > time_to_rest;
        if (!resting || now - last_drawn > resting_frame) {
            last_drawn = now;
            app.draw(canvas);
            if ((app.running() && window.show(canvas, app.settings())) || touched) {
                last_activity = now;
            }
        }
        speaker.play(app.take_sounds(), app.wants_tune(), app.settings());

        const auto wake = resting ? now + resting_sleep : clock.next_tick();
        sleep_until(options.frame_limit ? std::max(wake, now + 1'000'000us / *options.frame_limit)
                                        : wake);
    }
    app.close();
}

} // namespace rally86
