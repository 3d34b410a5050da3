#pragma once

#include "platform/desktop_link.hpp"
#include "platform/painter.hpp"

namespace rally86 {

/// The window: it gathers signals, and shows the picture.
class Window {
public:
    /// `place` is where it lies on the desktop when it is not full screen.
    Window(DesktopLink& link, Rect place, const Settings& settings);

    /// Appends the signals since the last call. Returns false once the window has been closed.
    bool read(Signals& signals);
    /// Reports a window that opened behind another. It never loses the focus, as it never had it.
    void report_missing_focus(Signals& signals);
    /// Shows the canvas unless it is showing already, and says whether it had to.
    bool show(const Canvas& canvas, const Settings& settings);
    /// Sleeps for as long as it can without being slow to answer the player.
    void rest(bool gamepads_plugged_in);

    /// Whether `show` waits for the display.
    bool has_vertical_sync() const { return has_vertical_sync_; }
    /// Where it lies now, or lay before it became full screen, unless it is gone.
    std::optional<Rect> place() const;

private:
    /// Opens a window with a frame, in place of any that is open.
    void open();
    void fill_monitor();
    void set_fullscreen(bool fullscreen);
    Point cell_at(Point pixel) const;
    /// Windows reports a move when a window opens under the pointer, which would pick a row of a
    /// menu. So the first move only says where the pointer is.
    bool is_resting_pointer(const Signal& signal);
    /// Hides the pointer once the mouse has been left alone, and brings it back.
    void update_pointer(bool moved);

    DesktopLink* link_;
    Rect windowed_place_;
    bool fullscreen_;
    Scaling scaling_;
    sf::RenderWindow window_;
    /// Made once the window is open.
    std::optional<Painter> painter_;

    bool has_vertical_sync_ = true;
    bool stale_ = true;
    bool reopened_ = false;
    bool focus_reported_ = false;
    bool layout_reported_ = false;
    std::optional<Point> pointer_pixel_;
    bool pointer_shown_ = true;
    std::chrono::steady_clock::time_point pointer_moved_ = std::chrono::steady_clock::now();
};

} // namespace rally86
