#pragma once

#include "core/random.hpp"
#include "input/signal.hpp"

namespace rally86 {

constexpr bool is_modifier(Key key) {
    return key >= Key::left_shift && key <= Key::right_system;
}

/// What a very careless player does in one tick: keys, typing, clicks, gamepads and the focus.
Signals random_signals(Random& random);

} // namespace rally86
