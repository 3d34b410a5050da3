#pragma once

#include "core/grid.hpp"
#include "core/rgba.hpp"
#include "files/formats/track_file.hpp"

#include <functional>

namespace rally86 {

/// Gives the pixels of a PNG or a JPEG, or nothing if it is damaged. The platform supplies it.
using PictureDecoder = std::function<std::optional<Grid<Rgba>>(std::string_view bytes)>;

inline constexpr Size largest_picture{6000, 6000};
inline constexpr std::size_t picture_file_limit = 64 * mebibyte;

/// Converts a Radio-86RK tape that holds a picture of a track.
TrackReading import_tape(std::string_view bytes);

/// Converts a text: a drawing, the rows of a map, or a track file as it was copied from a chat.
TrackReading import_text(std::string_view text);

/// Converts a drawing or the bare rows of a map, in UTF-8.
TrackReading import_drawing(std::string_view text);

/// Scales a picture of a map to the grid, with dark for wall and light for road. A circuit that is
/// drawn as a line or as two close outlines is traced instead, and is then ready to race.
TrackReading import_picture(const Grid<Rgba>& pixels);

/// Converts a PNG or a JPEG, and gives the reason for a picture in any other format.
TrackReading import_picture_file(std::string_view bytes, const PictureDecoder& decode);

/// Converts a file: a tape if its name says so, or else a picture or a text, by what it holds. A
/// track without a name takes the file's.
TrackReading import_file(const Path& path, const PictureDecoder& decode_picture);

bool is_tape_name(const Path& path);

/// What a file is meant to be, however broken it is.
enum class FileKind : std::uint8_t { track, replay, to_import };

/// A file that cannot be read is judged by its name.
FileKind kind_of_file(const Path& path);

} // namespace rally86
