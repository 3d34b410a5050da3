#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace rally86 {

/// Help for a child. With any, a car takes a flag or a crate from the next cell.
enum class Assist : std::uint8_t { none, short_stalls, no_crashes };

constexpr auto names_of(Assist /*tag*/) {
    return names("none", "short_stalls", "no_crashes");
}

/// The car turns for which anything stops a car that has help.
inline constexpr int assisted_stall = 3;

} // namespace rally86
