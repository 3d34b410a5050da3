#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace rally86 {

enum class Reader : std::uint8_t {
    track,
    replay,
    tape,
    drawing,
    /// A picture's header. A small picture stands in for its pixels.
    picture,
    dos_save,
    settings,
    records,
    gamepads,
    pack,
    language,
    theme,
    series,
    trophies,
    zip,
    packet,
    /// Messages from a peer in a race that is under way, with two bytes of 255 between them.
    peer
};
template <>
inline constexpr auto names_of<Reader> =
    names("track", "replay", "tape", "drawing", "picture", "dos_save", "settings", "records",
          "gamepads", "pack", "language", "theme", "series", "trophies", "zip", "packet", "peer");

/// Gives any bytes to a reader, and uses the result as the game would. Says whether they were
/// accepted. Throws `std::logic_error` if what was read does not survive being saved and read
/// again.
bool feed(Reader reader, std::string_view bytes);

} // namespace rally86
