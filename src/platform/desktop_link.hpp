#pragma once

#include "input/signal.hpp"

#include <SFML/Window/Window.hpp>

#include <chrono>
#include <deque>
#include <functional>
#include <memory>

namespace rally86 {

/// What the game needs of the desktop and SFML does not give. Under X11 it is a second connection
/// to the server, in x11_link.cpp; native_link.cpp has Windows and macOS.
class DesktopLink {
public:
    /// What has happened to the watched window.
    struct News {
        /// Empty unless SFML lacks scancodes.
        std::deque<KeySignal> keys;
        bool exposed = false;
        bool destroyed = false;
        bool layout_changed = false;
    };

    /// Throws a `Failure` if there is no display, where SFML would abort. `on_lost` runs if the
    /// display goes away, and must end the process: nothing can be asked of it after that.
    explicit DesktopLink(std::function<void()> on_lost);
    DesktopLink(const DesktopLink&) = delete;
    DesktopLink& operator=(const DesktopLink&) = delete;
    ~DesktopLink();

    void watch(const sf::Window& window);
    News read();
    /// Sleeps until a key or the mouse moves, or the time is up. Returns false at once where that
    /// cannot be done.
    bool wait_for_input(std::chrono::milliseconds longest);

    KeyboardLayout keyboard_layout() const;
    /// Where each monitor lies on the desktop, the primary one first.
    std::vector<Rect> monitors() const;
    /// Makes the window full screen on one of those monitors. SFML knows only the primary one.
    void fill_monitor(const sf::Window& window, Rect monitor);
    /// The top left corner of the window's frame, unless the window is gone.
    std::optional<Point> corner_of(const sf::Window& window) const;
    bool focus_is_elsewhere(const sf::Window& window) const;
    /// Counts as input to the screen saver, which does not watch gamepads.
    void keep_screen_awake();

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

} // namespace rally86
