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

    auto last_change = std::chrono::steady_clock::now();
    TickClock clock{last_change};
    while (window.read(signals) && stop_requested == 0 && app.running()) {
        const auto now = std::chrono::steady_clock::now();
        for (Ticks due = clock.take_due(now, !signals.empty()); due > 0; --due) {
            app.tick(signals);
            signals.clear();
        }
        app.draw(canvas);
        if (app.running() && window.show(canvas, app.settings())) {
            last_change = now;
        }
        speaker.play(app.take_sounds(), app.wants_tune(), app.settings());

        // While things move it wakes for each tick. At rest it wakes less often, and catches up.
        const auto wake = now - last_change < 250ms ? clock.next_tick() : now + 11ms;
        sleep_until(options.frame_limit ? std::max(wake, now + 1'000'000us / *options.frame_limit)
                                        : wake);
    }
    app.close();
}

} // namespace rally86
