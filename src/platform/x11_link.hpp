#pragma once

#include "ui/signal.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <chrono>
#include <deque>
#include <memory>

namespace rally86 {

/// A second connection to the X server, for what SFML does not report: that the window needs
/// painting again, that input has come, and under SFML 2.5 which key is which. On other systems it
/// reports nothing.
class X11Link {
public:
    /// Throws a `Failure` if there is no display. SFML would abort.
    X11Link();
    X11Link(const X11Link&) = delete;
    X11Link& operator=(const X11Link&) = delete;
    ~X11Link();

    void watch(sf::WindowHandle window, bool keys);
    /// Adds the keys that have gone up or down, and says whether the window has been uncovered.
    bool read(std::deque<KeySignal>& keys);
    /// Sleeps until a key or the mouse moves, or the time is up. Without X11 it gives false at
    /// once.
    bool wait_for_input(std::chrono::milliseconds longest);

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

} // namespace rally86
