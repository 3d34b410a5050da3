#pragma once

#include "input/keyboard_layout.hpp"

// Last, since Xlib's macros would break the headers above.
#include <X11/XKBlib.h>

namespace rally86 {

/// The X server's keyboard as it is now.
struct X11Keyboard {
    /// By key code.
    std::array<Key, 256> places{};
    KeyboardLayout layout;
};

X11Keyboard read_x11_keyboard(Display* display);

} // namespace rally86
