#pragma once

#include "platform/desktop_link.hpp"
#include "screen/settings.hpp"
#include "ui/raster.hpp"

#include <SFML/Graphics.hpp>

namespace rally86 {

/// The window: it gathers signals, and shows the picture at the largest whole scale that fits.
class Window {
public:
    /// Without a scale, it takes the largest that fits the desktop.
    Window(DesktopLink& link, std::optional<int> scale, bool fullscreen);

    /// Adds what has happened since the last call, and says whether the window is still wanted.
    bool read(Signals& signals);
    /// Shows the canvas unless it is showing already, and says whether it had to.
    bool show(const Canvas& canvas, const Settings& settings);
    /// Reports a window that opened behind another. It never loses the focus, as it never had it.
    void report_missing_focus(Signals& signals);
    /// Sleeps for as long as it can without being slow to answer the player.
    void rest(bool gamepads_plugged_in);

private:
    /// The settings that change what the window shows of the same pixels.
    struct Finish {
        bool scanlines = false;
        bool glow = false;

        friend bool operator==(Finish, Finish) = default;
    };

    void open();
    /// Where the picture lies in the window.
    Rect picture_area() const;
    Point cell_at(Point pixel) const;
    void draw_picture(const Canvas& canvas, const Palette& palette, const sf::Transform& place);
    void draw_glow(sf::Sprite sprite);
    void draw_scanlines(Rect area);

    DesktopLink* link_;
    Size windowed_size_;
    bool fullscreen_;
    sf::RenderWindow window_;
    sf::Texture texture_;
    Raster raster_;
    Finish finish_;
    bool stale_ = true;
    bool reopened_ = false;
    bool focus_reported_ = false;
    bool layout_reported_ = false;
};

} // namespace rally86
