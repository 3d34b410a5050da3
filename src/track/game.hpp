#pragma once

#include "core/names.hpp"
#include "core/range.hpp"

#include <cstdint>

namespace rally86 {

enum class Game : std::uint8_t { track, rally };
template <>
inline constexpr auto names_of<Game> = names("track", "rally");

/// Rally has an arena that is no file. Track has none, and offers a random circuit instead.
constexpr bool has_default_map(Game game) {
    return game == Game::rally;
}

/// The laps or flags that a race may be run to.
inline constexpr Range goals{1, 99};

/// How hard a map is to drive, from the easiest.
inline constexpr Range difficulties{1, 5};

} // namespace rally86
