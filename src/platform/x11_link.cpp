#include "platform/x11_link.hpp"

#include "core/message.hpp"

#ifdef RALLY86_X11
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <poll.h>

#include <cstring>
#include <string>
#endif

namespace rally86 {

#ifdef RALLY86_X11

namespace {

/// A key by XKB's name for its place. AD02 is the second key of the fourth row up: W on a US
/// layout.
Key key_at(const std::string& place) {
    // clang-format off
    static constexpr auto rows = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"AE", "1234567890-="}, {"AD", "qwertyuiop[]"}, {"AC", "asdfghjkl;'\\"}, {"AB", "zxcvbnm,./"}});
    static constexpr auto others = std::to_array<std::pair<std::string_view, Key>>({
        {"TLDE", Key::grave}, {"BKSL", Key::backslash}, {"SPCE", Key::space},
        {"KPAD", Key::numpad_plus}, {"KPSU", Key::numpad_minus}, {"KPMU", Key::numpad_times},
        {"KPDV", Key::numpad_divide}, {"KPDL", Key::numpad_period}, {"KPEN", Key::numpad_enter},
        {"RTRN", Key::enter}, {"ESC", Key::escape}, {"BKSP", Key::backspace}, {"TAB", Key::tab},
        {"INS", Key::insert}, {"DELE", Key::del}, {"HOME", Key::home}, {"END", Key::end},
        {"PGUP", Key::page_up}, {"PGDN", Key::page_down},
        {"LEFT", Key::left}, {"RGHT", Key::right}, {"UP", Key::up}, {"DOWN", Key::down},
        {"LFSH", Key::left_shift}, {"RTSH", Key::right_shift},
        {"LCTL", Key::left_ctrl}, {"RCTL", Key::right_ctrl},
        {"LALT", Key::left_alt}, {"RALT", Key::right_alt},
        {"LWIN", Key::left_system}, {"RWIN", Key::right_system}});
    // clang-format on
    if (place.size() < 3 || place.find_first_not_of("0123456789", 2) != std::string::npos) {
        const auto found =
            std::ranges::find(others, place, [](const auto& entry) { return entry.first; });
        return found != others.end() ? found->second : Key::none;
    }
    const int number = std::stoi(place.substr(2));
    for (const auto& [row, keys] : rows) {
        if (place.starts_with(row) && Range{1, count_of(keys)}.contains(number)) {
            return key_named({&item(keys, number - 1), 1}).value_or(Key::none);
        }
    }
    if (place.starts_with("FK") && Range{1, 12}.contains(number)) {
        return Key::f1 + (number - 1);
    }
    return place.starts_with("KP") && number <= 9 ? Key::numpad0 + number : Key::none;
}

} // namespace

struct X11Link::Connection {
    std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
    /// By key code.
    std::array<Key, 256> keys{};
    bool reports_keys = false;

    void name_keys() {
        XkbDescPtr keyboard = XkbGetMap(display.get(), 0, XkbUseCoreKbd);
        if (keyboard != nullptr &&
            XkbGetNames(display.get(), XkbKeyNamesMask, keyboard) == Success) {
            for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
                const char* name = keyboard->names->keys[code].name;
                item(keys, code) = key_at({name, strnlen(name, XkbKeyNameLength)});
            }
        }
        XkbFreeKeyboard(keyboard, 0, True);
    }
};

X11Link::X11Link() : connection_(std::make_unique<Connection>()) {
    if (!connection_->display) {
        throw Failure{Message{"window.no_display"}};
    }
}

void X11Link::watch(sf::WindowHandle window, bool keys) {
    Display* display = connection_->display.get();
    connection_->reports_keys = keys;
    if (keys) {
        connection_->name_keys();
        XkbSetDetectableAutoRepeat(display, True, nullptr);
    }
    XSelectInput(display, window, ExposureMask | KeyPressMask | KeyReleaseMask | PointerMotionMask);
    XSync(display, False);
}

bool X11Link::read(std::deque<KeySignal>& keys) {
    bool uncovered = false;
    for (XEvent event{}; XPending(connection_->display.get()) > 0;) {
        XNextEvent(connection_->display.get(), &event);
        uncovered = uncovered || event.type == Expose;
        if (connection_->reports_keys && (event.type == KeyPress || event.type == KeyRelease)) {
            keys.push_back({connection_->keys[event.xkey.keycode % connection_->keys.size()],
                            event.type == KeyPress});
        }
    }
    return uncovered;
}

bool X11Link::wait_for_input(std::chrono::milliseconds longest) {
    Display* display = connection_->display.get();
    pollfd socket{XConnectionNumber(display), POLLIN, 0};
    if (poll(&socket, 1, static_cast<int>(longest.count())) > 0) {
        XSync(display, False); // By its end, SFML's connection has the same input.
    }
    return true;
}

#else

struct X11Link::Connection {};

X11Link::X11Link() = default;

void X11Link::watch(sf::WindowHandle /*window*/, bool /*keys*/) {}

bool X11Link::read(std::deque<KeySignal>& /*keys*/) {
    return false;
}

bool X11Link::wait_for_input(std::chrono::milliseconds /*longest*/) {
    return false;
}

#endif

X11Link::~X11Link() = default;

} // namespace rally86
