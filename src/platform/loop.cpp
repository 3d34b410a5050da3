#include "platform/loop.hpp"

#include "core/text.hpp"
#include "platform/backup_ticker.hpp"
#include "platform/gamepads.hpp"
#include "platform/speaker.hpp"
#include "platform/window_memory.hpp"
#include "ui/tick_clock.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <csignal>
#include <ostream>
#include <utility>

namespace rally86 {

namespace {

using namespace std::chrono_literals;

/// Longer than the slowest game's step and the countdown's beat, so that neither comes late.
constexpr auto time_to_rest = 800ms;
constexpr auto resting_frame = 50ms;
constexpr auto time_between_chores = 500ms;

volatile std::sig_atomic_t stop_requested = 0;

void request_stop(int /*signal*/) {
    stop_requested = 1;
}

void catch_stop_signals() {
    static_cast<void>(std::signal(SIGINT, request_stop));
    static_cast<void>(std::signal(SIGTERM, request_stop));
#ifdef SIGHUP
    // Under nohup it is ignored, and stays so.
    if (std::signal(SIGHUP, request_stop) == SIG_IGN) {
        static_cast<void>(std::signal(SIGHUP, SIG_IGN));
    }
    // A write to a display that has gone must fail, and not kill the game before it has saved.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
#endif
}

/// Hands on what the screens have asked of the gamepads.
void drive_gamepads(Gamepads& gamepads, Context& context) {
    for (const GamepadMapping& mapping : std::exchange(context.new_mappings, {})) {
        gamepads.add_own_mapping(mapping);
    }
    for (const Rumble rumble : std::exchange(context.rumbles, {})) {
        gamepads.rumble(rumble);
    }
}

Clipboard system_clipboard() {
    const auto read = [] {
        const sf::String text = sf::Clipboard::getString();
        return encode(std::u32string{text.begin(), text.end()});
    };
    const auto write = [](const std::string& text) {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    };
    return {read, write};
}

/// Unlike the standard sleep, SFML's asks Windows for a timer that is finer than 15 ms.
void sleep_until(TickClock::Time time) {
    const auto wait =
        std::chrono::ceil<std::chrono::microseconds>(time - std::chrono::steady_clock::now());
    sf::sleep(sf::microseconds(wait.count()));
}

/// Shows the first frame at once, so that it does not wait for the gamepads to be found.
void show_first_frame(App& app, Window& window) {
    Canvas canvas;
    app.tick({});
    app.draw(canvas);
    window.show(canvas, app.settings());
}

/// Adds what the gamepads have done.
void read_gamepads(Gamepads& gamepads, Window& window, Signals& signals) {
    if (Signals news = gamepads.read(); !news.empty()) {
        window.report_missing_focus(signals);
        std::ranges::move(news, std::back_inserter(signals));
    }
}

/// Runs the ticks that are due. Those that it is catching up on were over before the input came.
void run_ticks(App& app, Ticks due, Signals& signals) {
    for (; due > 0; --due) {
        app.tick(due == 1 ? std::exchange(signals, {}) : Signals{});
    }
}

/// Runs the ticks that are due with no input, and drops the sounds and rumbles that would come
/// late.
void run_unseen_ticks(App& app, TickClock& clock) {
    Signals none;
    run_ticks(app, clock.take_due(std::chrono::steady_clock::now(), false), none);
    app.take_sounds();
    app.context().rumbles.clear();
}

} // namespace

void run_in_window(App& app, const WindowOptions& options,
                   const std::function<void()>& exit_at_once) {
    TickClock clock{std::chrono::steady_clock::now()};
    BackupTicker backup{[&] { run_unseen_ticks(app, clock); }};
    DesktopLink link{[&] {
        backup.set_wanted(false);
        app.close();
        exit_at_once();
    }};
    catch_stop_signals();
    // SFML warns of things that need no action, such as missing vertical sync.
    sf::err().rdbuf(nullptr);
    WindowMemory memory{app.context().store, link, options.scale};
    Window window{link, memory.first_place(), app.settings()};
    app.context().clipboard = system_clipboard();
    show_first_frame(app, window);
    Canvas canvas;
    Gamepads gamepads{app.context()};
    Speaker speaker;
    Signals signals;

    auto last_activity = std::chrono::steady_clock::now();
    auto last_drawn = last_activity;
    auto last_chores = last_activity;
    clock = TickClock{last_activity};
    while (backup.during([&] { return window.read(signals); }) && stop_requested == 0 &&
           app.running()) {
        read_gamepads(gamepads, window, signals);
        const auto now = std::chrono::steady_clock::now();
        const bool touched = !signals.empty();
        run_ticks(app, clock.take_due(now, touched), signals);
        // At rest it wakes less often and catches up, and seldom looks for a change to show.
        const bool resting = !touched && now - last_activity > time_to_rest;
        const bool changed = app.take_change() || touched;
        if ((changed && !resting) || now - last_drawn > resting_frame) {
            last_drawn = now;
            app.draw(canvas);
            const auto show = [&, settings = app.settings()] {
                return window.show(canvas, settings);
            };
            if ((app.running() && backup.during(show)) || touched) {
                last_activity = now;
            }
        }
        drive_gamepads(gamepads, app.context());
        if (now - last_chores > time_between_chores) {
            last_chores = now;
            memory.save_if_moved(window);
            if (app.take_gamepad_activity()) {
                link.keep_screen_awake();
            }
        }
        speaker.play(app.take_sounds(), app.wants_tune(), app.settings());

        backup.set_wanted(!app.may_rest());
        if (resting && app.may_rest()) {
            window.rest(gamepads.any());
        } else {
            sleep_until(clock.next_tick());
        }
        if (options.frame_limit) {
            sleep_until(now + 1'000'000us / *options.frame_limit);
        }
    }
    memory.save_if_moved(window);
    app.close();
}

} // namespace rally86
