#include "platform/desktop_link.hpp"
#include "platform/sfml_versions.hpp"

#include <poll.h>

// Last, since Xlib's macros would break the headers above.
#include "platform/x11_keyboard.hpp"

#include <X11/Xatom.h>
#include <X11/extensions/Xrandr.h>

namespace rally86 {

namespace {

/// Xlib's handlers serve the whole process, and take no argument of ours.
std::function<void()> lost_handler;

int on_lost_display(Display* /*display*/) {
    lost_handler();
    return 0;
}

/// By default any failed request ends the process. But a window may be gone by the time it is asked
/// about, such as one that a window manager has named and then left behind.
int ignore_error(Display* /*display*/, XErrorEvent* /*error*/) {
    return 0;
}

/// The left and the top of the frame that the window manager has put round a window.
Point frame_thickness(Display* display, ::Window window) {
    constexpr long sides = 4; // Left, right, top and bottom.
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, window, XInternAtom(display, "_NET_FRAME_EXTENTS", False), 0, sides,
                       False, AnyPropertyType, &type, &bits, &count, &unread, &bytes);
    const std::unique_ptr<long, int (*)(void*)> extents{reinterpret_cast<long*>(bytes), XFree};
    if (count != sides || bits != 32) {
        return {};
    }
    return {static_cast<int>(extents.get()[0]), static_cast<int>(extents.get()[2])};
}

/// Asks the window manager to take a window's frame away, and to raise it over the panels.
void ask_for_fullscreen(Display* display, ::Window window) {
    constexpr long add_state = 1;
    constexpr long from_application = 1;
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = window;
    request.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
    request.xclient.format = 32;
    request.xclient.data.l[0] = add_state;
    request.xclient.data.l[1] =
        static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    request.xclient.data.l[3] = from_application;
    XSendEvent(display, XDefaultRootWindow(display), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
}

/// Asks a compositor to show the window's frames directly, which spares them a frame's delay.
void ask_to_bypass_compositor(Display* display, ::Window window) {
    constexpr long bypass = 1;
    XChangeProperty(display, window, XInternAtom(display, "_NET_WM_BYPASS_COMPOSITOR", False),
                    XA_CARDINAL, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&bypass), 1);
}

} // namespace

struct DesktopLink::Connection {
    std::unique_ptr<Display, int (*)(Display*)> owner{XOpenDisplay(nullptr), XCloseDisplay};
    Display* display = owner.get();
    ::Window window = None;
    /// The one type that all of XKB's events have.
    int keyboard_event = -1;
    X11Keyboard keyboard;
};

DesktopLink::DesktopLink(std::function<void()> on_lost)
    : connection_(std::make_unique<Connection>()) {
    Display* display = connection_->display;
    if (display == nullptr) {
        throw Failure{"window.no_display"};
    }
    lost_handler = std::move(on_lost);
    XSetIOErrorHandler(on_lost_display);
    XSetErrorHandler(ignore_error);

    XkbQueryExtension(display, nullptr, &connection_->keyboard_event, nullptr, nullptr, nullptr);
    constexpr unsigned new_layouts = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display, XkbUseCoreKbd, new_layouts, new_layouts);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbAllStateComponentsMask,
                          XkbGroupStateMask);
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    connection_->keyboard = read_x11_keyboard(display);
}

DesktopLink::~DesktopLink() = default;

void DesktopLink::watch(const sf::Window& window) {
    connection_->window = handle_of(window);
    XSelectInput(connection_->display, connection_->window,
                 ExposureMask | StructureNotifyMask | KeyPressMask | KeyReleaseMask |
                     PointerMotionMask);
    XSync(connection_->display, False);
}

DesktopLink::News DesktopLink::read() {
    News news;
    for (XEvent event{}; XPending(connection_->display) > 0;) {
        XNextEvent(connection_->display, &event);
        if (event.type == Expose) {
            news.exposed = true;
        } else if (event.type == DestroyNotify &&
                   event.xdestroywindow.window == connection_->window) {
            news.destroyed = true;
        } else if (event.type == connection_->keyboard_event) {
            news.layout_changed = true;
        } else if ((event.type == KeyPress || event.type == KeyRelease) && !sfml_has_scancodes()) {
            const auto& places = connection_->keyboard.places;
            news.keys.push_back(
                {places[event.xkey.keycode % places.size()], event.type == KeyPress});
        }
    }
    if (news.layout_changed) {
        connection_->keyboard = read_x11_keyboard(connection_->display);
    }
    return news;
}

bool DesktopLink::wait_for_input(std::chrono::milliseconds longest) {
    pollfd socket{XConnectionNumber(connection_->display), POLLIN, 0};
    const bool already_read = XEventsQueued(connection_->display, QueuedAlready) > 0;
    if (already_read || poll(&socket, 1, static_cast<int>(longest.count())) > 0) {
        XSync(connection_->display, False); // By its end, SFML's connection has the same input.
    }
    return true;
}

KeyboardLayout DesktopLink::keyboard_layout() const {
    return connection_->keyboard.layout;
}

std::vector<Rect> DesktopLink::monitors() const {
    Display* display = connection_->display;
    int count = 0;
    XRRMonitorInfo* found = XRRGetMonitors(display, XDefaultRootWindow(display), True, &count);
    std::vector<Rect> areas;
    for (int index = 0; index < count; ++index) {
        const XRRMonitorInfo& monitor = found[index];
        areas.insert(monitor.primary != 0 ? areas.begin() : areas.end(),
                     {monitor.x, monitor.y, monitor.width, monitor.height});
    }
    XRRFreeMonitors(found);
    if (areas.empty()) {
        const int screen = XDefaultScreen(display);
        areas.push_back({0, 0, XDisplayWidth(display, screen), XDisplayHeight(display, screen)});
    }
    return areas;
}

// A window manager fills the monitor that the window is on. With none, the move alone does it.
void DesktopLink::fill_monitor(const sf::Window& window, Rect monitor) {
    Display* display = connection_->display;
    XMoveResizeWindow(display, handle_of(window), monitor.x, monitor.y,
                      static_cast<unsigned>(monitor.width), static_cast<unsigned>(monitor.height));
    ask_to_bypass_compositor(display, handle_of(window));
    ask_for_fullscreen(display, handle_of(window));
    XSync(display, False);
}

// SFML's own answer never comes if the window has been destroyed.
std::optional<Point> DesktopLink::corner_of(const sf::Window& window) const {
    Display* display = connection_->display;
    Point inside;
    ::Window child = None;
    if (XTranslateCoordinates(display, handle_of(window), XDefaultRootWindow(display), 0, 0,
                              &inside.x, &inside.y, &child) == 0) {
        return std::nullopt;
    }
    return inside - frame_thickness(display, handle_of(window));
}

// With no window manager nothing has the focus, and the keys go to whatever the pointer is over.
bool DesktopLink::focus_is_elsewhere(const sf::Window& window) const {
    ::Window focused = None;
    int fallback = 0;
    XGetInputFocus(connection_->display, &focused, &fallback);
    return focused != handle_of(window) && focused != None && focused != PointerRoot;
}

void DesktopLink::keep_screen_awake() {
    XResetScreenSaver(connection_->display);
    XFlush(connection_->display);
}

} // namespace rally86
