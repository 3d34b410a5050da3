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
/// With vertical sync the display sets the pace. This limit is for a driver that only claims it.
constexpr auto shortest_synced_frame = 4ms;
/// Passes come with the ticks, so a tick and a half lets every second one draw: 60 in a second.
constexpr auto shortest_unsynced_frame = 1'500'000us / ticks_per_second;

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

/// The window and the devices, and what one pass of the loop leaves for the next.
class Loop {
public:
    Loop(App& app, const WindowOptions& options, const std::function<void()>& exit_at_once);

    /// Reads the input, runs the ticks that are due, draws the frame and plays the sounds. Returns
    /// false once the game is to end.
    bool run_pass();
    /// Sleeps until the next pass is due.
    void wait();
    void save_window_place() { memory_.save_if_moved(window_); }

private:
    void run_backup_ticks();
    void read_gamepads();
    /// The earliest time for the next picture.
    TickClock::Time next_frame() const;
    void show();
    void serve_devices();

    App& app_;
    std::optional<int> frame_limit_;
    TickClock::Time pass_began_ = std::chrono::steady_clock::now();
    TickClock clock_{pass_began_};
    BackupTicker backup_{[this] { run_backup_ticks(); }};
    DesktopLink link_;
    WindowMemory memory_;
    Window window_;
    /// These two are slow to open, so the first frame does not wait for them.
    std::optional<Gamepads> gamepads_;
    std::optional<Speaker> speaker_;
    Canvas canvas_;
    Signals signals_;
    TickClock::Time last_activity_;
    TickClock::Time last_drawn_;
    TickClock::Time last_shown_;
    TickClock::Time last_chores_;
    /// While nothing happens, the loop wakes less often, batches its ticks and seldom redraws.
    bool is_resting_ = false;
    /// Sprites are moving, so the picture may change between two ticks.
    bool is_animating_ = false;
    bool has_undrawn_change_ = false;
};

Loop::Loop(App& app, const WindowOptions& options, const std::function<void()>& exit_at_once)
    : app_(app), frame_limit_(options.frame_limit), link_([this, exit_at_once] {
          backup_.set_wanted(false);
          app_.close();
          exit_at_once();
      }),
      memory_(app.context().store, link_, options.scale),
      window_(link_, memory_.first_place(), app.settings()) {
    app.context().clipboard = system_clipboard();
    app.tick({});
    app.draw(canvas_);
    window_.show(canvas_, app.settings());

    gamepads_.emplace(app.context());
    speaker_.emplace();
    last_activity_ = last_drawn_ = last_chores_ = std::chrono::steady_clock::now();
    clock_ = TickClock{last_activity_};
}

bool Loop::run_pass() {
    if (!backup_.during([this] { return window_.read(signals_); }) || stop_requested != 0 ||
        !app_.running()) {
        return false;
    }
    read_gamepads();
    pass_began_ = std::chrono::steady_clock::now();
    const bool had_input = !signals_.empty();
    if (const Ticks due = clock_.take_due(pass_began_, had_input); due > 0) {
        app_.run_ticks(due, signals_);
        const bool has_changed = app_.take_change();
        has_undrawn_change_ = has_undrawn_change_ || has_changed;
        is_animating_ = has_changed && !canvas_.sprites().empty();
    }
    if (had_input) {
        last_activity_ = pass_began_;
    }
    is_resting_ = pass_began_ - last_activity_ > time_to_rest;
    show();
    serve_devices();
    backup_.set_wanted(!app_.may_rest());
    return true;
}

void Loop::wait() {
    if (is_resting_ && app_.may_rest()) {
        window_.rest(gamepads_->any());
    } else if (is_animating_ && !is_resting_ && window_.has_vertical_sync()) {
        // A display may be faster than the ticks.
        sleep_until(std::min(clock_.next_tick(), pass_began_ + shortest_synced_frame));
    } else {
        sleep_until(clock_.next_tick());
    }
    if (frame_limit_) {
        sleep_until(pass_began_ + 1'000'000us / *frame_limit_);
    }
}

// There is no input in these ticks, and their sounds and rumbles would come too late.
void Loop::run_backup_ticks() {
    Signals none;
    app_.run_ticks(clock_.take_due(std::chrono::steady_clock::now(), false), none);
    app_.take_sounds();
    app_.context().rumbles.clear();
}

void Loop::read_gamepads() {
    if (Signals from_gamepads = gamepads_->read(); !from_gamepads.empty()) {
        window_.report_missing_focus(signals_);
        std::ranges::move(from_gamepads, std::back_inserter(signals_));
    }
}

TickClock::Time Loop::next_frame() const {
    return last_shown_ +
           (window_.has_vertical_sync() ? shortest_synced_frame : shortest_unsynced_frame);
}

void Loop::show() {
    const bool is_due =
        (has_undrawn_change_ || is_animating_) && !is_resting_ && pass_began_ >= next_frame();
    if (!is_due && pass_began_ - last_drawn_ <= resting_frame) {
        return;
    }
    last_drawn_ = pass_began_;
    has_undrawn_change_ = false;
    app_.interpolate(clock_.part_of_tick(pass_began_));
    app_.draw(canvas_);
    const auto present = [this, settings = app_.settings()] {
        return window_.show(canvas_, settings);
    };
    if (app_.running() && backup_.during(present)) {
        last_shown_ = last_activity_ = pass_began_;
    }
}

void Loop::serve_devices() {
    for (const GamepadMapping& mapping : std::exchange(app_.context().new_mappings, {})) {
        gamepads_->add_own_mapping(mapping);
    }
    for (const Rumble rumble : std::exchange(app_.context().rumbles, {})) {
        gamepads_->rumble(rumble);
    }
    if (pass_began_ - last_chores_ > time_between_chores) {
        last_chores_ = pass_began_;
        save_window_place();
        if (app_.take_gamepad_activity()) {
            link_.keep_screen_awake();
        }
    }
    speaker_->play(app_.take_sounds(), app_.soundscape());
}

} // namespace

void run_in_window(App& app, const WindowOptions& options,
                   const std::function<void()>& exit_at_once) {
    catch_stop_signals();
    // SFML warns of things that need no action, such as missing vertical sync.
    sf::err().rdbuf(nullptr);
    Loop loop{app, options, exit_at_once};
    while (loop.run_pass()) {
        loop.wait();
    }
    loop.save_window_place();
    app.close();
}

} // namespace rally86
