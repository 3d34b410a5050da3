#include "platform/desktop_link.hpp"
#include "platform/sfml_versions.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <CoreGraphics/CoreGraphics.h>
#include <IOKit/pwr_mgt/IOPMLib.h>
#include <objc/message.h>
#include <objc/runtime.h>
#endif

namespace rally86 {

// These desktops outlive their programs, and SFML reports all that happens to the window.

struct DesktopLink::Connection {};

DesktopLink::DesktopLink(std::function<void()> /*on_lost*/) {}

DesktopLink::~DesktopLink() = default;

void DesktopLink::watch(const sf::Window& /*window*/) {}

DesktopLink::News DesktopLink::read() {
    return {};
}

bool DesktopLink::wait_for_input(std::chrono::milliseconds /*longest*/) {
    return false;
}

KeyboardLayout DesktopLink::keyboard_layout() const {
    return sfml_keyboard_layout();
}

std::optional<Point> DesktopLink::corner_of(const sf::Window& window) const {
    return Point{window.getPosition().x, window.getPosition().y};
}

bool DesktopLink::focus_is_elsewhere(const sf::Window& window) const {
    return !window.hasFocus();
}

#ifdef _WIN32

namespace {

BOOL CALLBACK add_monitor(HMONITOR /*monitor*/, HDC /*device*/, LPRECT edges, LPARAM list) {
    auto& areas = *reinterpret_cast<std::vector<Rect>*>(list);
    const Rect area{edges->left, edges->top, edges->right - edges->left,
                    edges->bottom - edges->top};
    // The primary monitor is the one at the desktop's origin.
    areas.insert(area.corner() == Point{} ? areas.begin() : areas.end(), area);
    return TRUE;
}

} // namespace

std::vector<Rect> DesktopLink::monitors() const {
    std::vector<Rect> areas;
    EnumDisplayMonitors(nullptr, nullptr, add_monitor, reinterpret_cast<LPARAM>(&areas));
    if (areas.empty()) {
        areas.push_back({0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)});
    }
    return areas;
}

// Windows hides its taskbar for a window that has no frame and covers a monitor.
void DesktopLink::fill_monitor(const sf::Window& window, Rect monitor) {
    SetWindowLongPtrW(handle_of(window), GWL_STYLE,
                      WS_POPUP | WS_VISIBLE | WS_CLIPCHILDREN | WS_CLIPSIBLINGS);
    SetWindowPos(handle_of(window), HWND_TOP, monitor.x, monitor.y, monitor.width, monitor.height,
                 SWP_FRAMECHANGED);
}

void DesktopLink::keep_screen_awake() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

#else

namespace {

Rect area_of(CGDirectDisplayID display) {
    const CGRect bounds = CGDisplayBounds(display);
    return {static_cast<int>(bounds.origin.x), static_cast<int>(bounds.origin.y),
            static_cast<int>(bounds.size.width), static_cast<int>(bounds.size.height)};
}

} // namespace

std::vector<Rect> DesktopLink::monitors() const {
    constexpr std::uint32_t most_displays = 16;
    std::vector<CGDirectDisplayID> displays(most_displays);
    std::uint32_t count = 0;
    CGGetActiveDisplayList(most_displays, displays.data(), &count);
    displays.resize(count);

    std::vector<Rect> areas{area_of(CGMainDisplayID())};
    for (const CGDirectDisplayID display : displays) {
        if (display != CGMainDisplayID()) {
            areas.push_back(area_of(display));
        }
    }
    return areas;
}

// This is Objective-C's [window toggleFullScreen:nil], which fills the monitor that holds the
// window.
void DesktopLink::fill_monitor(const sf::Window& window, Rect /*monitor*/) {
    const auto send = reinterpret_cast<void (*)(void*, SEL, void*)>(objc_msgSend);
    send(handle_of(window), sel_registerName("toggleFullScreen:"), nullptr);
}

void DesktopLink::keep_screen_awake() {
    static IOPMAssertionID activity = kIOPMNullAssertionID;
    IOPMAssertionDeclareUserActivity(CFSTR("Rally & Track"), kIOPMUserActiveLocal, &activity);
}

#endif

} // namespace rally86
