#pragma once

#include "core/range.hpp"

namespace rally86 {

/// How files name the computer's drivers, from the slowest to the fastest.
inline constexpr Range rival_numbers{1, 9};

} // namespace rally86
