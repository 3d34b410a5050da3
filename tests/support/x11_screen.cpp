#include "support/x11_screen.hpp"

#include "core/text.hpp"
#include "ui/raster.hpp"

#include <map>
#include <memory>
#include <span>
#include <stdexcept>

// Xlib's macros would spoil the headers above.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/scrnsaver.h>

namespace rally86 {

namespace {

constexpr int scale = 2;

/// Where Latin and Cyrillic letters look alike, it is the Latin one.
char32_t character_of(Pattern pattern) {
    static const auto characters = [] {
        std::map<std::uint64_t, char32_t> by_bits;
        for (char32_t character = U' '; character <= U'ё'; ++character) {
            if (font_has(character)) {
                by_bits.try_emplace(Glyph{character}.pattern().bits, character);
            }
        }
        return by_bits;
    }();
    const auto found = characters.find(pattern.bits);
    return found != characters.end() ? found->second : Glyph{pattern}.character();
}

Pattern pattern_at(XImage* image, Point cell) {
    const auto colour = [&](Point pixel) {
        return XGetPixel(image, (cell.x * cell_size.width + pixel.x) * scale,
                         (cell.y * cell_size.height + pixel.y) * scale);
    };
    const auto paper = colour({cell_size.width - 1, cell_size.height - 1});
    Pattern pattern;
    for (const Point pixel : cell_pixels) {
        if (colour(pixel) != paper) {
            pattern.set(pixel);
        }
    }
    return pattern;
}

std::unique_ptr<Display, int (*)(Display*)> connect(const std::string& display) {
    std::unique_ptr<Display, int (*)(Display*)> link{XOpenDisplay(display.c_str()), XCloseDisplay};
    if (!link) {
        throw std::runtime_error("cannot open display " + display);
    }
    return link;
}

void set_monitor(const std::string& display, Rect area, Bool primary) {
    const auto link = connect(display);
    XRRMonitorInfo monitor{};
    monitor.name = XInternAtom(link.get(), primary == True ? "Primary" : "Second", False);
    monitor.primary = primary;
    monitor.x = area.x;
    monitor.y = area.y;
    monitor.width = area.width;
    monitor.height = area.height;
    // Until a monitor takes the server's one output, the whole screen is listed as a monitor too.
    const Window root = XDefaultRootWindow(link.get());
    const std::unique_ptr<XRRScreenResources, void (*)(XRRScreenResources*)> resources{
        XRRGetScreenResources(link.get(), root), XRRFreeScreenResources};
    monitor.outputs = resources->outputs;
    monitor.noutput = primary == True ? 1 : 0;
    XRRSetMonitor(link.get(), root, &monitor);
}

} // namespace

void leave_window_managers_mark(const std::string& display) {
    const auto link = connect(display);
    const Window root = XDefaultRootWindow(link.get());
    const Window gone = 0x1234567;
    XInternAtom(link.get(), "_NET_SUPPORTED", False);
    XChangeProperty(link.get(), root, XInternAtom(link.get(), "_NET_SUPPORTING_WM_CHECK", False),
                    XInternAtom(link.get(), "WINDOW", False), 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&gone), 1);
}

std::chrono::milliseconds idle_time(const std::string& display) {
    const auto link = connect(display);
    XScreenSaverInfo saver{};
    XScreenSaverQueryInfo(link.get(), XDefaultRootWindow(link.get()), &saver);
    return std::chrono::milliseconds{saver.idle};
}

Rect drawn_area(const std::string& display) {
    const auto link = connect(display);
    const Rect all{0, 0, XDisplayWidth(link.get(), 0), XDisplayHeight(link.get(), 0)};
    XImage* image = XGetImage(link.get(), XDefaultRootWindow(link.get()), 0, 0,
                              static_cast<unsigned>(all.width), static_cast<unsigned>(all.height),
                              AllPlanes, ZPixmap);
    Point first{all.width, all.height};
    Point last;
    for (const Point pixel : all) {
        if (XGetPixel(image, pixel.x, pixel.y) != XGetPixel(image, 0, 0)) {
            first = {std::min(first.x, pixel.x), std::min(first.y, pixel.y)};
            last = {std::max(last.x, pixel.x), std::max(last.y, pixel.y)};
        }
    }
    XDestroyImage(image);
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

bool pointer_is_visible(const std::string& display) {
    const auto link = connect(display);
    const std::unique_ptr<XFixesCursorImage, int (*)(void*)> image{XFixesGetCursorImage(link.get()),
                                                                   XFree};
    const std::span pixels{image->pixels, std::size_t{image->width} * image->height};
    return std::ranges::any_of(pixels, [](unsigned long pixel) { return pixel != 0; });
}

void add_monitor(const std::string& display, Rect area) {
    set_monitor(display, area, False);
}

void add_primary_monitor(const std::string& display, Rect area) {
    set_monitor(display, area, True);
}

std::string read_screen(const std::string& display) {
    const auto link = connect(display);
    const Rect area =
        Rect{0, 0, XDisplayWidth(link.get(), 0), XDisplayHeight(link.get(), 0)}.centred(
            {picture_size.width * scale, picture_size.height * scale});
    XImage* image = XGetImage(link.get(), XDefaultRootWindow(link.get()), area.x, area.y,
                              static_cast<unsigned>(area.width), static_cast<unsigned>(area.height),
                              AllPlanes, ZPixmap);
    std::u32string text;
    for (const Point cell : whole_screen) {
        text += character_of(pattern_at(image, cell));
        text += cell.x + 1 == screen_size.width ? U"\n" : U"";
    }
    XDestroyImage(image);
    return encode(text);
}

} // namespace rally86
