#pragma once

#include "files/formats/track_file.hpp"

namespace rally86 {

// Text as people copy it from a chat, a web page or a text editor.

/// The first block of code between the marks ```, or the whole text if it has none. The lines
/// before the block are left empty, so that line numbers still hold.
std::string unfenced(std::string_view text);

/// True if the text has the key "map", as a track file does.
bool has_map_key(std::string_view text);

/// Reads a track file, even with words round it or no-break spaces in it; some of its keys, with
/// "map" among them; or some rows of its map, in their quotes.
TrackReading parse_pasted_track(std::string_view text);

} // namespace rally86
