#pragma once

#include "core/random.hpp"
#include "input/signal.hpp"

namespace rally86 {

/// What a very careless player does in one tick: keys, typing, clicks, gamepads and the focus.
Signals random_signals(Random& random);

} // namespace rally86
