#include "platform/desktop_link.hpp"
#include "platform/sfml_versions.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <IOKit/pwr_mgt/IOPMLib.h>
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
        areas.push_back({0, 0, desktop_size().width, desktop_size().height});
    }
    return areas;
}

void DesktopLink::keep_screen_awake() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

#else

std::vector<Rect> DesktopLink::monitors() const {
    return {{0, 0, desktop_size().width, desktop_size().height}};
}

void DesktopLink::keep_screen_awake() {
    static IOPMAssertionID activity = kIOPMNullAssertionID;
    IOPMAssertionDeclareUserActivity(CFSTR("Rally & Track"), kIOPMUserActiveLocal, &activity);
}

#endif

} // namespace rally86
