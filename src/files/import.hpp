#pragma once

#include "files/track_file.hpp"

namespace rally86 {

/// Converts a Radio-86RK tape that holds a picture of a track.
TrackReading import_tape(std::string_view bytes);

/// Converts a map drawn in a plain text file.
TrackReading import_drawing(std::string_view text);

/// Converts a file, which is a tape if its name says so. The track takes the file's name.
TrackReading import_file(const Path& path);

bool is_tape_name(const Path& path);

} // namespace rally86
